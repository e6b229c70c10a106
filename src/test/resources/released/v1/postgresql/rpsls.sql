
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);

CREATE TABLE public.matches (
    id text NOT NULL,
    version bigint NOT NULL,
    created_at bigint NOT NULL,
    variant text NOT NULL,
    format text NOT NULL,
    host_id text,
    guest_id text,
    opponent text,
    habit text,
    status text NOT NULL,
    rounds integer NOT NULL,
    host_wins integer NOT NULL,
    guest_wins integer NOT NULL,
    pending_seat text,
    pending_weapon text,
    salt text,
    expectation text,
    series_host integer NOT NULL,
    series_guest integer NOT NULL,
    rematch_offer text,
    rematch_id text
);

CREATE TABLE public.players (
    id text NOT NULL,
    name text,
    color_scheme text DEFAULT 'SYSTEM'::text NOT NULL,
    language text,
    current_match text,
    review_at bigint
);

CREATE TABLE public.presence (
    match_id text NOT NULL,
    seat text NOT NULL,
    seen_at bigint NOT NULL
);

CREATE TABLE public.rounds (
    match_id text NOT NULL,
    number integer NOT NULL,
    played_at bigint NOT NULL,
    host_weapon text NOT NULL,
    guest_weapon text NOT NULL,
    salt text,
    expectation text
);

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', 1074873753, 'rpsls', '2026-12-25 15:55:49.000658', 39, true);

INSERT INTO public.matches VALUES ('zckx49ktj7jkhbw1t4tc', 12, 1798214176013759, 'LIZARD_SPOCK', 'ENDLESS', 'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb', NULL, 'MIND_READER', NULL, 'PLAYING', 12, 1, 11, 'GUEST', 'SCISSORS', '31200c3d6cb319b9f2df4b8132b7a879', 'LIZARD FAVOURITE - 10 10', 0, 0, NULL, NULL);
INSERT INTO public.matches VALUES ('84qm228z8m75y9qq8mr1', 0, 1798214183809026, 'LIZARD_SPOCK', 'FIRST_TO_3', 'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb', NULL, NULL, NULL, 'INVITING', 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.matches VALUES ('z5jhh3hp2bcj8cpj7zt4', 13, 1798214162763413, 'LIZARD_SPOCK', 'FIRST_TO_3', 'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb', 'a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4', NULL, NULL, 'COMPLETED', 5, 3, 1, NULL, NULL, NULL, NULL, 0, 0, 'GUEST', 'v65ajp69pw3qha83v0yt');
INSERT INTO public.matches VALUES ('v2a0q6jd3yv4qpek4t46', 7, 1798214153739148, 'CLASSIC', 'FIRST_TO_3', 'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb', NULL, 'RANDOM', NULL, 'COMPLETED', 6, 1, 3, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.matches VALUES ('d20ekn7xf8c8n7yj93ka', 2, 1798214185182323, 'LIZARD_SPOCK', 'TEN_ROUNDS', 'a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4', NULL, 'HABIT', 'CYCLES', 'PLAYING', 2, 1, 1, 'GUEST', 'SCISSORS', '0c46168380c5d750ca4fb0e89bab72a5', NULL, 0, 0, NULL, NULL);
INSERT INTO public.matches VALUES ('v65ajp69pw3qha83v0yt', 3, 1798214173053766, 'LIZARD_SPOCK', 'FIRST_TO_3', 'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb', 'a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4', NULL, NULL, 'PLAYING', 1, 0, 1, 'HOST', 'SPOCK', NULL, NULL, 1, 0, NULL, NULL);
INSERT INTO public.matches VALUES ('t7rvcy2nmdbxh2k4ynt5', 4, 1798214158639992, 'LIZARD_SPOCK', 'TEN_ROUNDS', 'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb', NULL, 'HABIT', 'STAYS_AFTER_A_WIN', 'ABANDONED', 3, 1, 1, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);

INSERT INTO public.players VALUES ('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb', 'Zoë 李', 'SYSTEM', NULL, 'zckx49ktj7jkhbw1t4tc', NULL);
INSERT INTO public.players VALUES ('a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4', 'مريم', 'DARK', 'DE', 'd20ekn7xf8c8n7yj93ka', NULL);

INSERT INTO public.presence VALUES ('z5jhh3hp2bcj8cpj7zt4', 'HOST', 1798214172076495);
INSERT INTO public.presence VALUES ('z5jhh3hp2bcj8cpj7zt4', 'GUEST', 1798214172601924);
INSERT INTO public.presence VALUES ('v65ajp69pw3qha83v0yt', 'GUEST', 1798214186233928);
INSERT INTO public.presence VALUES ('84qm228z8m75y9qq8mr1', 'HOST', 1798214186897287);
INSERT INTO public.presence VALUES ('v65ajp69pw3qha83v0yt', 'HOST', 1798214187015030);

INSERT INTO public.rounds VALUES ('v2a0q6jd3yv4qpek4t46', 1, 1798214154542777, 'PAPER', 'SCISSORS', '0cd910080b001ddd971bd70ef805c873', NULL);
INSERT INTO public.rounds VALUES ('v2a0q6jd3yv4qpek4t46', 2, 1798214155070931, 'PAPER', 'PAPER', '96e56bafded32958c2e36b042b6cafdb', NULL);
INSERT INTO public.rounds VALUES ('v2a0q6jd3yv4qpek4t46', 3, 1798214155554814, 'PAPER', 'ROCK', 'ecd2b1395b375df86f25f23d7b610e42', NULL);
INSERT INTO public.rounds VALUES ('v2a0q6jd3yv4qpek4t46', 4, 1798214156027491, 'PAPER', 'PAPER', 'e82dc814733d8548826f7129453f52c5', NULL);
INSERT INTO public.rounds VALUES ('v2a0q6jd3yv4qpek4t46', 5, 1798214156551173, 'PAPER', 'SCISSORS', '8e20fc2fecbf554384189525fe6728f5', NULL);
INSERT INTO public.rounds VALUES ('v2a0q6jd3yv4qpek4t46', 6, 1798214157015757, 'PAPER', 'SCISSORS', 'f7cb0fae1dae3ab0a73e5a86460b1a14', NULL);
INSERT INTO public.rounds VALUES ('t7rvcy2nmdbxh2k4ynt5', 1, 1798214159457475, 'ROCK', 'SCISSORS', 'aa33f2d4ba4d82e90c97d3c2e7ae5fc6', NULL);
INSERT INTO public.rounds VALUES ('t7rvcy2nmdbxh2k4ynt5', 2, 1798214159991791, 'SPOCK', 'SPOCK', 'd84ce405ff60518c0f2842bc9eb1e9f7', NULL);
INSERT INTO public.rounds VALUES ('t7rvcy2nmdbxh2k4ynt5', 3, 1798214160499795, 'LIZARD', 'ROCK', '20f8315034773783a99717fece494c6d', NULL);
INSERT INTO public.rounds VALUES ('z5jhh3hp2bcj8cpj7zt4', 1, 1798214167004188, 'PAPER', 'ROCK', NULL, NULL);
INSERT INTO public.rounds VALUES ('z5jhh3hp2bcj8cpj7zt4', 2, 1798214168239493, 'SPOCK', 'LIZARD', NULL, NULL);
INSERT INTO public.rounds VALUES ('z5jhh3hp2bcj8cpj7zt4', 3, 1798214169452790, 'ROCK', 'ROCK', NULL, NULL);
INSERT INTO public.rounds VALUES ('z5jhh3hp2bcj8cpj7zt4', 4, 1798214170594034, 'SCISSORS', 'PAPER', NULL, NULL);
INSERT INTO public.rounds VALUES ('z5jhh3hp2bcj8cpj7zt4', 5, 1798214171845526, 'LIZARD', 'SPOCK', NULL, NULL);
INSERT INTO public.rounds VALUES ('v65ajp69pw3qha83v0yt', 1, 1798214174115797, 'ROCK', 'PAPER', NULL, NULL);
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 1, 1798214176893053, 'LIZARD', 'PAPER', '41755901887c141bab64a0a25ea13f00', 'ROCK BEATS_YOUR_LAST - 2 2');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 2, 1798214177414808, 'LIZARD', 'ROCK', '59ca555a42496d152d1b914276c6c674', 'LIZARD FAVOURITE - 2 4');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 3, 1798214177886805, 'LIZARD', 'ROCK', '8d0bfdf973a0df446f716b2f3aaad6b3', 'LIZARD AFTER_YOUR_WEAPON LIZARD 2 2');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 4, 1798214178338144, 'LIZARD', 'ROCK', '64103b6001706c45670e3acd86b0e65f', 'LIZARD AFTER_YOUR_WEAPON LIZARD 3 3');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 5, 1798214178788012, 'LIZARD', 'ROCK', '91345380aa6d66f5e83caad2c768b499', 'LIZARD AFTER_YOUR_WEAPON LIZARD 4 4');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 6, 1798214179216683, 'LIZARD', 'SCISSORS', '98fb569c49474b3ec3418bd92b1c3c54', 'LIZARD AFTER_YOUR_WEAPON LIZARD 5 5');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 7, 1798214179691381, 'LIZARD', 'ROCK', '395dc93950d063d75baf7309825ac52e', 'LIZARD AFTER_YOUR_WEAPON LIZARD 6 6');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 8, 1798214180139234, 'LIZARD', 'ROCK', 'b95c91a1b3721d97acb60ea890197e87', 'LIZARD AFTER_YOUR_WEAPON LIZARD 7 7');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 9, 1798214180588939, 'LIZARD', 'ROCK', 'd3ff2ec60634f5e8851f82a2850a87b0', 'LIZARD AFTER_YOUR_WEAPON LIZARD 8 8');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 10, 1798214181033481, 'LIZARD', 'ROCK', '512dc78ec1bd0f3a51eed707fc893a5f', 'LIZARD FAVOURITE - 10 10');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 11, 1798214181473660, 'LIZARD', 'ROCK', '4fb43240ecebe732a0152098ae0b1986', 'LIZARD FAVOURITE - 10 10');
INSERT INTO public.rounds VALUES ('zckx49ktj7jkhbw1t4tc', 12, 1798214181933010, 'LIZARD', 'ROCK', '9ba281b883d3567fb4a2394634ad3a5c', 'LIZARD FAVOURITE - 10 10');
INSERT INTO public.rounds VALUES ('d20ekn7xf8c8n7yj93ka', 1, 1798214186108491, 'PAPER', 'ROCK', '6d3681076b6f5fe63748c923fbf071c1', NULL);
INSERT INTO public.rounds VALUES ('d20ekn7xf8c8n7yj93ka', 2, 1798214186627351, 'ROCK', 'PAPER', '7ef71a79770a74d00e966b848d9a16fb', NULL);

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (match_id, seat);

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (match_id, number);

CREATE INDEX duels_by_host ON public.matches USING btree (host_id, created_at) WHERE (opponent IS NULL);

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);

CREATE INDEX matches_by_guest ON public.matches USING btree (guest_id, created_at) WHERE (guest_id IS NOT NULL);

CREATE INDEX matches_by_host ON public.matches USING btree (host_id, created_at);

CREATE INDEX players_to_review ON public.players USING btree (review_at) WHERE (review_at IS NOT NULL);

CREATE INDEX solo_matches ON public.matches USING btree (host_id, variant, created_at) WHERE (opponent IS NOT NULL);

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;

