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

CREATE TABLE public.browsers (
    id text NOT NULL,
    player_id text NOT NULL
);

CREATE TABLE public.device_links (
    player_id text NOT NULL,
    token_hash text NOT NULL,
    expires_at bigint NOT NULL
);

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

CREATE TABLE public.last_outage (
    ended_at bigint NOT NULL
);

CREATE TABLE public.listed_duels (
    player_id text NOT NULL,
    match_id text NOT NULL,
    ending_seen boolean NOT NULL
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
    rematch_id text,
    mode text DEFAULT 'SOLO'::text NOT NULL,
    forecast text,
    throws_ahead text,
    locked_at bigint,
    ended_by text,
    undo_until bigint,
    rematch_offered_at bigint,
    to_beat text
);

CREATE TABLE public.newcomers (
    player_id text NOT NULL,
    variant text NOT NULL,
    started_at bigint NOT NULL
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

CREATE TABLE public.puzzle_draws (
    made integer NOT NULL
);

CREATE TABLE public.puzzle_tries (
    match_id text NOT NULL,
    day integer NOT NULL,
    utc_offset integer NOT NULL,
    guess text,
    named integer,
    wins integer
);

CREATE TABLE public.puzzles (
    day integer NOT NULL,
    habit text NOT NULL,
    opening text NOT NULL
);

CREATE TABLE public.room_places (
    code text NOT NULL,
    number integer NOT NULL,
    player_id text,
    name text,
    numbered boolean NOT NULL,
    standing text NOT NULL,
    weapon text,
    last_round integer,
    last_weapon text,
    beat integer,
    lost_to integer,
    drawn boolean
);

CREATE TABLE public.rooms (
    code text NOT NULL,
    host_id text,
    host_seen_at bigint NOT NULL,
    used_at bigint NOT NULL,
    goal text NOT NULL,
    variant text NOT NULL,
    question text NOT NULL,
    stage text NOT NULL,
    game integer NOT NULL,
    rounds integer NOT NULL,
    players integer NOT NULL,
    still_in integer NOT NULL,
    last_throws text NOT NULL,
    drawn integer NOT NULL,
    places_given integer NOT NULL
);

CREATE TABLE public.rounds (
    match_id text NOT NULL,
    number integer NOT NULL,
    played_at bigint NOT NULL,
    host_weapon text NOT NULL,
    guest_weapon text NOT NULL,
    salt text,
    expectation text,
    forecast text
);

CREATE TABLE public.write_checks (
    made bigint NOT NULL
);

INSERT INTO public.browsers VALUES ('df0790f236013511e91fa4532fb7761f62320a51a3868dabf4a13fe5f53e3263', '52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a');

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', 1074873753, 'rpsls', '2026-12-29 18:55:57.686042', 56, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'match mode', 'SQL', 'V2__match_mode.sql', -2081296471, 'rpsls', '2026-12-29 18:55:57.816962', 2, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'forecasts and newcomers', 'SQL', 'V3__forecasts_and_newcomers.sql', -42767423, 'rpsls', '2026-12-29 18:55:57.845938', 6, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'challenges and devices', 'SQL', 'V4__challenges_and_devices.sql', 13203970, 'rpsls', '2026-12-29 18:55:57.867708', 47, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'puzzles and scores to beat', 'SQL', 'V5__puzzles_and_scores_to_beat.sql', -182736600, 'rpsls', '2026-12-29 18:55:57.935258', 25, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'rooms', 'SQL', 'V6__rooms.sql', -1823543470, 'rpsls', '2026-12-29 18:55:57.970088', 30, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'write checks', 'SQL', 'V7__write_checks.sql', -373794957, 'rpsls', '2026-12-29 18:55:58.010637', 2, true);

INSERT INTO public.last_outage VALUES (1798570558226650);

INSERT INTO public.listed_duels VALUES ('52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', '18xcq6hgerfv0n62yrjg', false);
INSERT INTO public.listed_duels VALUES ('d91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69', '18xcq6hgerfv0n62yrjg', false);
INSERT INTO public.listed_duels VALUES ('52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', '4rtyq9rf5xngfeec5p8f', false);
INSERT INTO public.listed_duels VALUES ('52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', 'j99bzxspe8ehbw3xv2dd', false);
INSERT INTO public.listed_duels VALUES ('52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', 'nk9bqpsaq38t0g9p9125', false);

INSERT INTO public.matches VALUES ('4rtyq9rf5xngfeec5p8f', 5, 1798570562076711, 'LIZARD_SPOCK', 'FIRST_TO_3', '52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', 'add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730', NULL, NULL, 'GUEST_RESIGNED', 1, 0, 1, 'GUEST', 'LIZARD', NULL, NULL, 0, 0, NULL, NULL, 'DUEL', NULL, NULL, 1798570562564609, 'GUEST', 1798570567631546, NULL, NULL);
INSERT INTO public.matches VALUES ('bnbhekpc6m4yta70yyzw', 1, 1798570563976036, 'LIZARD_SPOCK', 'TEN_ROUNDS', '52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', NULL, 'RANDOM', NULL, 'PLAYING', 1, 0, 1, 'GUEST', 'SCISSORS', 'eae27a53d6767ef3b42128a85123b528', NULL, 0, 0, NULL, NULL, 'SOLO', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('nk9bqpsaq38t0g9p9125', 11, 1798570563292249, 'LIZARD_SPOCK', 'FIVE_ROUNDS', '52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', 'd91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69', NULL, NULL, 'COMPLETED', 5, 2, 3, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DUEL', NULL, 'ROCK,LIZARD,LIZARD,SPOCK,LIZARD', 1798570564527938, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('18xcq6hgerfv0n62yrjg', 4, 1798570560881880, 'LIZARD_SPOCK', 'FIRST_TO_3', '52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', 'd91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69', NULL, NULL, 'PLAYING', 1, 1, 0, 'HOST', 'SPOCK', NULL, NULL, 0, 0, NULL, NULL, 'DUEL', NULL, NULL, 1798570561893905, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('j99bzxspe8ehbw3xv2dd', 5, 1798570562810640, 'LIZARD_SPOCK', 'FIVE_ROUNDS', '52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', NULL, NULL, NULL, 'INVITING', 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DUEL', NULL, 'ROCK,PAPER,SCISSORS,LIZARD,SPOCK', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('amcf00a180kasvb50wbh', 4, 1798570565204831, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', 'd91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69', NULL, 'DAILY', NULL, 'PLAYING', 4, 1, 3, 'GUEST', 'LIZARD', '8f872f928918ed5d7eabc5063b01f3a9', NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('ag1mgdb5d9e1s8tm9mv6', 0, 1798570565725613, 'CLASSIC', 'ENDLESS', 'add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730', NULL, 'MIND_READER', NULL, 'PLAYING', 6, 4, 0, 'GUEST', 'PAPER', '54571c7a070b25ecaa18fa9e3dfa970d', 'SCISSORS HUNCH - 0 0', 0, 0, NULL, NULL, 'SOLO', 'SAFE 1876,3802,4322  0', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('waev0chpcapj6e8skpk9', 16, 1798570564647814, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', NULL, 'DAILY', NULL, 'COMPLETED', 15, 7, 7, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO public.newcomers VALUES ('52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', 'LIZARD_SPOCK', 1798570563976036);
INSERT INTO public.newcomers VALUES ('add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730', 'CLASSIC', 1798570565725613);

INSERT INTO public.players VALUES ('add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730', 'Cy', 'SYSTEM', NULL, 'ag1mgdb5d9e1s8tm9mv6', NULL);
INSERT INTO public.players VALUES ('52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', 'Amy', 'SYSTEM', NULL, 'bnbhekpc6m4yta70yyzw', NULL);
INSERT INTO public.players VALUES ('d91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69', 'Ben', 'SYSTEM', NULL, NULL, NULL);

INSERT INTO public.presence VALUES ('18xcq6hgerfv0n62yrjg', 'GUEST', 1798570561456491);
INSERT INTO public.presence VALUES ('18xcq6hgerfv0n62yrjg', 'HOST', 1798570561545938);
INSERT INTO public.presence VALUES ('4rtyq9rf5xngfeec5p8f', 'GUEST', 1798570562278953);
INSERT INTO public.presence VALUES ('4rtyq9rf5xngfeec5p8f', 'HOST', 1798570562338104);
INSERT INTO public.presence VALUES ('nk9bqpsaq38t0g9p9125', 'GUEST', 1798570564218516);

INSERT INTO public.puzzle_draws VALUES (1);

INSERT INTO public.puzzle_tries VALUES ('waev0chpcapj6e8skpk9', 20816, 0, 'ALWAYS AFTER_OWN AFTER_OWN', 0, 7);
INSERT INTO public.puzzle_tries VALUES ('amcf00a180kasvb50wbh', 20816, 0, NULL, NULL, NULL);

INSERT INTO public.puzzles VALUES (20816, 'ALWAYS TWO_BEFORE_YOURS TWO_BEFORE_YOURS', 'PAPER');

INSERT INTO public.room_places VALUES ('AEJ7XE', 1, '52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', 'Amy', false, 'IN', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.room_places VALUES ('AEJ7XE', 3, 'add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730', 'Cy', false, 'IN', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.room_places VALUES ('AEJ7XE', 2, 'd91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69', 'Ben', false, 'IN', 'SPOCK', NULL, NULL, NULL, NULL, NULL);

INSERT INTO public.rooms VALUES ('AEJ7XE', '52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a', 1798570565574579, 1798570565689545, 'WINNER', 'LIZARD_SPOCK', 'Who buys lunch?', 'PLAYING', 1, 0, 3, 3, '', 0, 3);

INSERT INTO public.rounds VALUES ('18xcq6hgerfv0n62yrjg', 1, 1798570561800068, 'PAPER', 'ROCK', NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('4rtyq9rf5xngfeec5p8f', 1, 1798570562500051, 'SCISSORS', 'ROCK', NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('bnbhekpc6m4yta70yyzw', 1, 1798570564016589, 'LIZARD', 'ROCK', '5894ab975d7df849dd47ab6215cc8495', NULL, NULL);
INSERT INTO public.rounds VALUES ('nk9bqpsaq38t0g9p9125', 1, 1798570564285562, 'ROCK', 'SCISSORS', 'c0a10b10665057f481243a5141c4f9e4', NULL, NULL);
INSERT INTO public.rounds VALUES ('nk9bqpsaq38t0g9p9125', 2, 1798570564345471, 'LIZARD', 'SCISSORS', '9de3d81df4743d10de6daa141e41bcde', NULL, NULL);
INSERT INTO public.rounds VALUES ('nk9bqpsaq38t0g9p9125', 3, 1798570564404034, 'LIZARD', 'SCISSORS', '0d896ce34c2357869cd1044da6ab74c5', NULL, NULL);
INSERT INTO public.rounds VALUES ('nk9bqpsaq38t0g9p9125', 4, 1798570564468371, 'SPOCK', 'SCISSORS', '1d7665291ca8868d9b2f5f98219ec133', NULL, NULL);
INSERT INTO public.rounds VALUES ('nk9bqpsaq38t0g9p9125', 5, 1798570564527938, 'LIZARD', 'SCISSORS', '91028cbd2f60c853adbc76efb34b2632', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 1, 1798570564682757, 'ROCK', 'PAPER', '41ae4d02d22044523c8f05db554db373', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 2, 1798570564700396, 'PAPER', 'LIZARD', '3c99013090cae9a5bd9fef749363679e', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 3, 1798570564714332, 'LIZARD', 'SPOCK', '000c9675ae7da9f3163e7de04577c001', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 4, 1798570564727705, 'ROCK', 'PAPER', '0537634e4893497bbf95773d601d79f2', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 5, 1798570564740930, 'SCISSORS', 'LIZARD', '59ad88fc0204f1724ef55028496c575d', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 6, 1798570564752880, 'PAPER', 'ROCK', '4cd385314a028528cf42491889eb4f78', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 7, 1798570564766029, 'SPOCK', 'SPOCK', '5991bcbcfa2872eb37ad38f9d4442ffc', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 8, 1798570564776160, 'PAPER', 'SCISSORS', '677a2a1dc86d35b75182132767eb589e', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 9, 1798570564792048, 'PAPER', 'SPOCK', 'f18bc34e8e5a2764014e71a739d3179c', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 10, 1798570564803148, 'LIZARD', 'SPOCK', 'fbbd3d1d7353fab2592c925ca623e98c', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 11, 1798570564813840, 'SPOCK', 'PAPER', 'dd847825f7ec25bc286fa699bbef591a', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 12, 1798570564825044, 'LIZARD', 'SCISSORS', 'a0d1b2c2daeedfba166d6c9357b9b762', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 13, 1798570564833397, 'SPOCK', 'PAPER', '3824b5f19e3a2be571840567e5af107d', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 14, 1798570564839113, 'SPOCK', 'SCISSORS', '1d848fdfe683801555f66a70d62fddaa', NULL, NULL);
INSERT INTO public.rounds VALUES ('waev0chpcapj6e8skpk9', 15, 1798570564844000, 'ROCK', 'SCISSORS', 'b44e4afacb68c0053539ce73e9730906', NULL, NULL);
INSERT INTO public.rounds VALUES ('amcf00a180kasvb50wbh', 1, 1798570565224461, 'ROCK', 'PAPER', '784fc543689e68b704c1c955d9837235', NULL, NULL);
INSERT INTO public.rounds VALUES ('amcf00a180kasvb50wbh', 2, 1798570565230446, 'PAPER', 'LIZARD', 'c4f254701aed7146695d82557f479cac', NULL, NULL);
INSERT INTO public.rounds VALUES ('amcf00a180kasvb50wbh', 3, 1798570565240017, 'LIZARD', 'SPOCK', '44c0790c64e02c2a0f412967da025ca2', NULL, NULL);
INSERT INTO public.rounds VALUES ('amcf00a180kasvb50wbh', 4, 1798570565246603, 'ROCK', 'PAPER', 'bce5c58c8d9293f7e89bedc1035d2598', NULL, NULL);
INSERT INTO public.rounds VALUES ('ag1mgdb5d9e1s8tm9mv6', 1, 1798570565789459, 'PAPER', 'ROCK', 'fd0a44e0ada3e8b2cf0398fefa23e633', 'ROCK HUNCH - 0 0', 'NOTHING 3333,3333,3333  0');
INSERT INTO public.rounds VALUES ('ag1mgdb5d9e1s8tm9mv6', 2, 1798570565822751, 'PAPER', 'ROCK', '05a635bb5a23d87485dcea646e0cc663', 'SCISSORS HUNCH - 0 0', 'PEOPLE 3186,2953,3862  0');
INSERT INTO public.rounds VALUES ('ag1mgdb5d9e1s8tm9mv6', 3, 1798570565842506, 'ROCK', 'SCISSORS', '73cdc8a405d4efe70eb2641390b75457', 'PAPER FAVOURITE - 2 2', 'COUNT 2624,5239,2137 PAPER 2');
INSERT INTO public.rounds VALUES ('ag1mgdb5d9e1s8tm9mv6', 4, 1798570565859628, 'PAPER', 'PAPER', 'ebf15f309d99c279b1752cdd8ebb314d', 'SCISSORS HUNCH - 0 0', 'SAFE 2972,2941,4087  0');
INSERT INTO public.rounds VALUES ('ag1mgdb5d9e1s8tm9mv6', 5, 1798570565881497, 'PAPER', 'PAPER', '86c7afae65751fcb9a57c2b96d2f316a', 'SCISSORS HUNCH - 0 0', 'SAFE 3229,2527,4243  0');
INSERT INTO public.rounds VALUES ('ag1mgdb5d9e1s8tm9mv6', 6, 1798570565901408, 'ROCK', 'SCISSORS', '3470f229ecd4c0639636f95d29d242de', 'PAPER HUNCH - 0 0', 'SAFE 2780,4410,2810  0');

INSERT INTO public.write_checks VALUES (0);

ALTER TABLE ONLY public.browsers
    ADD CONSTRAINT browsers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.device_links
    ADD CONSTRAINT device_links_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.device_links
    ADD CONSTRAINT device_links_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);

ALTER TABLE ONLY public.listed_duels
    ADD CONSTRAINT listed_duels_pkey PRIMARY KEY (player_id, match_id);

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.newcomers
    ADD CONSTRAINT newcomers_pkey PRIMARY KEY (player_id, variant);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (match_id, seat);

ALTER TABLE ONLY public.puzzle_tries
    ADD CONSTRAINT puzzle_tries_pkey PRIMARY KEY (match_id);

ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (day);

ALTER TABLE ONLY public.room_places
    ADD CONSTRAINT room_places_pkey PRIMARY KEY (code, number);

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (match_id, number);

CREATE INDEX browsers_by_player ON public.browsers USING btree (player_id);

CREATE INDEX duels_by_host ON public.matches USING btree (host_id, created_at) WHERE (opponent IS NULL);

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);

CREATE INDEX latest_newcomers ON public.newcomers USING btree (variant, started_at);

CREATE INDEX listed_duels_by_match ON public.listed_duels USING btree (match_id);

CREATE INDEX matches_by_guest ON public.matches USING btree (guest_id, created_at) WHERE (guest_id IS NOT NULL);

CREATE INDEX matches_by_host ON public.matches USING btree (host_id, created_at);

CREATE UNIQUE INDEX places_by_player ON public.room_places USING btree (player_id, code);

CREATE INDEX players_to_review ON public.players USING btree (review_at) WHERE (review_at IS NOT NULL);

CREATE INDEX puzzle_matches ON public.matches USING btree (host_id) WHERE (mode = 'DAILY'::text);

CREATE INDEX puzzle_results ON public.puzzle_tries USING btree (day, named, wins) WHERE (named IS NOT NULL);

CREATE INDEX rooms_by_host ON public.rooms USING btree (host_id);

CREATE INDEX rooms_by_use ON public.rooms USING btree (used_at);

CREATE INDEX solo_matches ON public.matches USING btree (host_id, variant, created_at) WHERE (opponent IS NOT NULL);

ALTER TABLE ONLY public.device_links
    ADD CONSTRAINT device_links_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.listed_duels
    ADD CONSTRAINT listed_duels_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.listed_duels
    ADD CONSTRAINT listed_duels_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.newcomers
    ADD CONSTRAINT newcomers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.puzzle_tries
    ADD CONSTRAINT puzzle_tries_day_fkey FOREIGN KEY (day) REFERENCES public.puzzles(day);

ALTER TABLE ONLY public.puzzle_tries
    ADD CONSTRAINT puzzle_tries_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.room_places
    ADD CONSTRAINT room_places_code_fkey FOREIGN KEY (code) REFERENCES public.rooms(code) ON DELETE CASCADE;

ALTER TABLE ONLY public.room_places
    ADD CONSTRAINT room_places_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
