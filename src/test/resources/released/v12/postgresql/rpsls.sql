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

CREATE TABLE public.circle_members (
    circle_id text NOT NULL,
    number integer NOT NULL,
    player_id text NOT NULL
);

CREATE TABLE public.circles (
    id text NOT NULL,
    secret text NOT NULL,
    name text,
    named_by text,
    numbers_given integer NOT NULL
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
    review_at bigint,
    recovery_offered integer DEFAULT 0 NOT NULL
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
    wins integer,
    late integer DEFAULT 0 NOT NULL,
    wins_to_beat integer,
    losses_to_beat integer
);

CREATE TABLE public.puzzles (
    day integer NOT NULL,
    habit text NOT NULL,
    opening text NOT NULL
);

CREATE TABLE public.recovery_links (
    token_hash text NOT NULL,
    player_id text NOT NULL
);

CREATE TABLE public.room_bans (
    code text NOT NULL,
    player_id text NOT NULL
);

CREATE TABLE public.room_games (
    code text NOT NULL,
    game integer NOT NULL,
    ended_at bigint NOT NULL,
    goal text NOT NULL,
    question text NOT NULL,
    asked_by text,
    picked_id text,
    number integer NOT NULL,
    name text,
    numbered boolean NOT NULL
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
    drawn boolean,
    points integer DEFAULT 0 NOT NULL,
    place integer,
    by_lot integer DEFAULT 0 NOT NULL,
    was_picked integer DEFAULT 0 NOT NULL,
    seen_at bigint DEFAULT 0 NOT NULL
);

CREATE TABLE public.room_throws (
    code text NOT NULL,
    game integer NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    weapon text NOT NULL,
    net integer NOT NULL,
    drawn boolean NOT NULL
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
    places_given integer NOT NULL,
    asked_by text,
    length integer DEFAULT 5 NOT NULL,
    timer integer DEFAULT 0 NOT NULL,
    deadline bigint,
    leaves_out_picked integer DEFAULT 0 NOT NULL,
    locked integer DEFAULT 0 NOT NULL,
    teams integer DEFAULT 0 NOT NULL,
    cancelled integer DEFAULT 0 NOT NULL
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

INSERT INTO public.browsers VALUES ('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3');
INSERT INTO public.browsers VALUES ('e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3');

INSERT INTO public.circle_members VALUES ('qv8n0vg00b', 1, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3');
INSERT INTO public.circle_members VALUES ('qv8n0vg00b', 2, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6');
INSERT INTO public.circle_members VALUES ('qv8n0vg00b', 3, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675');
INSERT INTO public.circle_members VALUES ('qv8n0vg00b', 4, 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a');

INSERT INTO public.circles VALUES ('qv8n0vg00b', 'pvmsp7k0wdecqhh3ar6z', 'The Family', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 4);

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', 1074873753, 'rpsls', '2026-12-31 10:31:43.285285', 18, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'match mode', 'SQL', 'V2__match_mode.sql', -2081296471, 'rpsls', '2026-12-31 10:31:43.329546', 1, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'forecasts and newcomers', 'SQL', 'V3__forecasts_and_newcomers.sql', -42767423, 'rpsls', '2026-12-31 10:31:43.338878', 4, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'challenges and devices', 'SQL', 'V4__challenges_and_devices.sql', 13203970, 'rpsls', '2026-12-31 10:31:43.349166', 9, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'puzzles and scores to beat', 'SQL', 'V5__puzzles_and_scores_to_beat.sql', -182736600, 'rpsls', '2026-12-31 10:31:43.36517', 9, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'rooms', 'SQL', 'V6__rooms.sql', -1823543470, 'rpsls', '2026-12-31 10:31:43.378839', 6, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'write checks', 'SQL', 'V7__write_checks.sql', -373794957, 'rpsls', '2026-12-31 10:31:43.389406', 1, true);
INSERT INTO public.flyway_schema_history VALUES (8, '8', 'browsers and questions', 'SQL', 'V8__browsers_and_questions.sql', -433121820, 'rpsls', '2026-12-31 10:31:43.393271', 3, true);
INSERT INTO public.flyway_schema_history VALUES (9, '9', 'final endings', 'SQL', 'V9__final_endings.sql', -1717054370, 'rpsls', '2026-12-31 10:31:43.398996', 2, true);
INSERT INTO public.flyway_schema_history VALUES (10, '11', 'records circles and recovery', 'SQL', 'V11__records_circles_and_recovery.sql', -1946948961, 'rpsls', '2026-12-31 10:31:43.407595', 13, true);
INSERT INTO public.flyway_schema_history VALUES (11, '12', 'standings points and timers', 'SQL', 'V12__standings_points_and_timers.sql', -1872188707, 'rpsls', '2026-12-31 10:31:43.429495', 12, true);

INSERT INTO public.last_outage VALUES (1797849103551302);

INSERT INTO public.listed_duels VALUES ('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'te1e1xnhmx87kapk8rea', false);
INSERT INTO public.listed_duels VALUES ('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'te1e1xnhmx87kapk8rea', false);

INSERT INTO public.matches VALUES ('pvf84a258fdvsh1eg1pj', 15, 1797935509976976, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', NULL, 'DAILY', NULL, 'COMPLETED', 15, 4, 8, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('s4h2v4pyarv0dqagb3t4', 15, 1797849106518813, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', NULL, 'DAILY', NULL, 'COMPLETED', 15, 8, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('dqynt026dvv65qh9pxkh', 15, 1797849105080676, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '06dcb600d5beaa7a4dbbbbda6b1247b2dfd5a68cd16312bd588783332f3dc57b', NULL, 'DAILY', NULL, 'COMPLETED', 15, 5, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('tmf0hx2v3rm0k7s20n8x', 15, 1797935510784447, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', NULL, 'DAILY', NULL, 'COMPLETED', 15, 8, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('skkker83n8ptmq26c7vc', 15, 1798626713440013, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '06dcb600d5beaa7a4dbbbbda6b1247b2dfd5a68cd16312bd588783332f3dc57b', NULL, 'DAILY', NULL, 'COMPLETED', 15, 5, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('0qtkjja27dbtmnss9zs3', 15, 1797849105682907, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', NULL, 'DAILY', NULL, 'COMPLETED', 15, 12, 2, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('gtvaae6t1y5f1m5yhqxw', 0, 1798713120838326, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', NULL, 'DAILY', NULL, 'PLAYING', 0, 0, 0, 'GUEST', 'LIZARD', '4e0ed30155479193f3c33c1556ffc4a7', NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('8a5afcs1f26npagbwts3', 15, 1797935509607859, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '06dcb600d5beaa7a4dbbbbda6b1247b2dfd5a68cd16312bd588783332f3dc57b', NULL, 'DAILY', NULL, 'COMPLETED', 15, 5, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('38c2dtwmkq17mgb4t93z', 15, 1797849106132058, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', NULL, 'DAILY', NULL, 'COMPLETED', 15, 4, 8, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('02v5g4pxnf5y5kxm93jz', 15, 1797935510359239, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', NULL, 'DAILY', NULL, 'COMPLETED', 15, 12, 2, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('m083hb1ja4y3zw7mw6dt', 15, 1798713118186948, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', 'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386', NULL, 'DAILY', NULL, 'COMPLETED', 15, 8, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('bcgx4tkkwv4b17tr1qvm', 15, 1798713117585508, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', NULL, 'DAILY', NULL, 'COMPLETED', 15, 12, 2, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('x4mw4ddtqgfe3jqv0kcx', 3, 1798626714826444, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', 'b6014ac4130be89cbfa3f14daba903aadb0910531ecf3f783ca92e377f2b3287', NULL, 'DAILY', NULL, 'PLAYING', 3, 1, 2, 'GUEST', 'SPOCK', '3e8bb2f610e2785486e51c694e462c1b', NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('fxspbr1nde4qrbtbkpby', 15, 1797935511172376, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', NULL, 'DAILY', NULL, 'COMPLETED', 15, 7, 6, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('2tda8twbw0tg83bcmsy1', 15, 1798713117121226, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '06dcb600d5beaa7a4dbbbbda6b1247b2dfd5a68cd16312bd588783332f3dc57b', NULL, 'DAILY', NULL, 'COMPLETED', 15, 5, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('8jpzgqw5jzf7w1k04jrh', 15, 1798626713823942, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', NULL, 'DAILY', NULL, 'COMPLETED', 15, 8, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('8kzn1kr0t9dc1enakbpx', 15, 1798626714499725, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', NULL, 'DAILY', NULL, 'COMPLETED', 15, 8, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('87zf07cpp1zc3jmgcfeq', 15, 1798713119558925, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', NULL, 'DAILY', NULL, 'COMPLETED', 15, 8, 5, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('x6ch2hw1pjzy2ywshkh3', 7, 1798713118783783, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', NULL, 'DAILY', NULL, 'PLAYING', 7, 5, 2, 'GUEST', 'PAPER', '80fdcbd0bb779c3dbf71a6904106252e', NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('4a4deyv8tnn2n359c5ss', 4, 1798713119007220, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', NULL, 'DAILY', NULL, 'PLAYING', 4, 2, 1, 'GUEST', 'ROCK', 'f0fe40b97b8a3d79d5bb92ee9eb9ec1a', NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('cfp18vt2mk8mc51m3551', 15, 1798713119972411, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', NULL, 'DAILY', NULL, 'COMPLETED', 15, 12, 2, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('te1e1xnhmx87kapk8rea', 8, 1798713121183450, 'LIZARD_SPOCK', 'FIVE_ROUNDS', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', NULL, NULL, 'PLAYING', 2, 1, 0, 'HOST', 'SCISSORS', '166a61daf1af3785743193accfed1f2b', NULL, 0, 0, NULL, NULL, 'DUEL', NULL, 'ROCK,PAPER,SCISSORS,LIZARD,SPOCK', 1798713121403288, NULL, NULL);
INSERT INTO public.matches VALUES ('85av1ebqwb5r0zbptf3g', 15, 1798713120404716, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', NULL, 'DAILY', NULL, 'COMPLETED', 15, 4, 8, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('6qcrgpxj39c518jcyzw5', 16, 1798626714199828, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', NULL, 'DAILY', NULL, 'ABANDONED', 15, 12, 2, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('fnc99hfmpeb5qg8bnv7z', 4, 1798713118035659, 'LIZARD_SPOCK', 'FIFTEEN_ROUNDS', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', NULL, 'DAILY', NULL, 'ABANDONED', 3, 1, 1, 'GUEST', 'PAPER', '6f397c9a9401ff5dcb501c42183ffa4d', NULL, 0, 0, NULL, NULL, 'DAILY', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('ncmv8pe70y3dyf3ffhtb', 4, 1798713121074291, 'LIZARD_SPOCK', 'TEN_ROUNDS', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', NULL, 'HABIT', 'CYCLES', 'PLAYING', 4, 0, 0, 'GUEST', 'SPOCK', '8374f914a04f8b8d3b386f54c9e6ab6a', NULL, 0, 0, NULL, NULL, 'SOLO', NULL, NULL, NULL, NULL, NULL);

INSERT INTO public.newcomers VALUES ('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'LIZARD_SPOCK', 1798713121074291);

INSERT INTO public.players VALUES ('06dcb600d5beaa7a4dbbbbda6b1247b2dfd5a68cd16312bd588783332f3dc57b', NULL, 'SYSTEM', NULL, NULL, 1798799517118085, 0);
INSERT INTO public.players VALUES ('911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', 'Ève 李', 'SYSTEM', NULL, NULL, 1798799530928633, 0);
INSERT INTO public.players VALUES ('f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', 'Dee', 'SYSTEM', NULL, NULL, 1798799531057317, 0);
INSERT INTO public.players VALUES ('3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', 'SYSTEM', NULL, NULL, NULL, 0);
INSERT INTO public.players VALUES ('4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', 'SYSTEM', NULL, NULL, NULL, 0);
INSERT INTO public.players VALUES ('b6014ac4130be89cbfa3f14daba903aadb0910531ecf3f783ca92e377f2b3287', 'Gus', 'SYSTEM', NULL, NULL, 1798799530715648, 0);
INSERT INTO public.players VALUES ('c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386', 'Fay', 'SYSTEM', NULL, NULL, 1798799530772265, 0);
INSERT INTO public.players VALUES ('79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', 'SYSTEM', NULL, 'ncmv8pe70y3dyf3ffhtb', 1798799530824181, 0);

INSERT INTO public.presence VALUES ('te1e1xnhmx87kapk8rea', 'GUEST', 1798713121359751);

INSERT INTO public.puzzle_draws VALUES (4);

INSERT INTO public.puzzle_tries VALUES ('dqynt026dvv65qh9pxkh', 20808, 0, 'ALWAYS SPOCK SPOCK', 1, 5, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('0qtkjja27dbtmnss9zs3', 20808, 0, 'ALWAYS SPOCK SPOCK', 1, 12, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('38c2dtwmkq17mgb4t93z', 20808, 0, 'ALWAYS TWO_AFTER_YOURS TWO_AFTER_YOURS', 0, 4, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('s4h2v4pyarv0dqagb3t4', 20808, 0, 'ALWAYS SPOCK SPOCK', 1, 8, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('8a5afcs1f26npagbwts3', 20809, 0, 'ALWAYS ROCK ROCK', 0, 5, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('pvf84a258fdvsh1eg1pj', 20809, 0, 'ALWAYS YOURS YOURS', 0, 4, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('02v5g4pxnf5y5kxm93jz', 20809, 0, 'ALWAYS TWO_AFTER_OWN TWO_AFTER_OWN', 1, 12, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('tmf0hx2v3rm0k7s20n8x', 20809, 0, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('skkker83n8ptmq26c7vc', 20817, 0, 'ODD_ROUNDS LIZARD AFTER_OWN', 0, 5, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('8jpzgqw5jzf7w1k04jrh', 20817, 0, 'ODD_ROUNDS BEFORE_OWN SPOCK', 1, 8, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('6qcrgpxj39c518jcyzw5', 20817, 0, 'ODD_ROUNDS LIZARD AFTER_OWN', 0, 12, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('8kzn1kr0t9dc1enakbpx', 20817, 0, 'ODD_ROUNDS YOURS AFTER_OWN', 0, 8, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('x4mw4ddtqgfe3jqv0kcx', 20817, 0, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('2tda8twbw0tg83bcmsy1', 20818, 0, 'ODD_ROUNDS BEFORE_OWN PAPER', 1, 5, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('bcgx4tkkwv4b17tr1qvm', 20818, 0, 'ODD_ROUNDS BEFORE_OWN PAPER', 1, 12, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('fnc99hfmpeb5qg8bnv7z', 20818, 0, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('m083hb1ja4y3zw7mw6dt', 20818, 0, 'AFTER_LOSS BEFORE_OWN AFTER_YOURS', 0, 8, 0, 12, 2);
INSERT INTO public.puzzle_tries VALUES ('x6ch2hw1pjzy2ywshkh3', 20818, 0, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('4a4deyv8tnn2n359c5ss', 20818, 0, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('fxspbr1nde4qrbtbkpby', 20809, 0, 'ALWAYS AFTER_YOURS AFTER_YOURS', 0, 7, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('87zf07cpp1zc3jmgcfeq', 20818, 0, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('cfp18vt2mk8mc51m3551', 20808, 0, 'ALWAYS SPOCK SPOCK', 1, 12, 1, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('85av1ebqwb5r0zbptf3g', 20809, 0, 'ALWAYS BEFORE_YOURS BEFORE_YOURS', 0, 4, 1, NULL, NULL);
INSERT INTO public.puzzle_tries VALUES ('gtvaae6t1y5f1m5yhqxw', 20818, 0, NULL, NULL, NULL, 0, NULL, NULL);

INSERT INTO public.puzzles VALUES (20808, 'ALWAYS SPOCK SPOCK', 'SPOCK');
INSERT INTO public.puzzles VALUES (20809, 'ALWAYS TWO_AFTER_OWN TWO_AFTER_OWN', 'PAPER');
INSERT INTO public.puzzles VALUES (20817, 'ODD_ROUNDS BEFORE_OWN SPOCK', 'SPOCK');
INSERT INTO public.puzzles VALUES (20818, 'ODD_ROUNDS BEFORE_OWN PAPER', 'LIZARD');

INSERT INTO public.recovery_links VALUES ('e66f9376591867e535d0fb3079bd1da220b8fa11d6af17702ed61ed9ca124986', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6');

INSERT INTO public.room_bans VALUES ('HM77D7', 'b6014ac4130be89cbfa3f14daba903aadb0910531ecf3f783ca92e377f2b3287');
INSERT INTO public.room_bans VALUES ('9MF7XF', 'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386');
INSERT INTO public.room_bans VALUES ('74KTNH', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6');
INSERT INTO public.room_bans VALUES ('AWTKCK', 'b6014ac4130be89cbfa3f14daba903aadb0910531ecf3f783ca92e377f2b3287');

INSERT INTO public.room_games VALUES ('KRRDXC', 1, 1798713121997672, 'WINNER', 'Who goes first?', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 2, 'Ben', false);
INSERT INTO public.room_games VALUES ('DTMEKD', 1, 1798713122644685, 'WINNER', '', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 3, 'Cy', false);
INSERT INTO public.room_games VALUES ('HM77D7', 1, 1798713123749686, 'WINNER', 'Who is captain?', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 3, 'Ben', false);
INSERT INTO public.room_games VALUES ('9MF7XF', 1, 1798713124248001, 'WINNER', '', 'b6014ac4130be89cbfa3f14daba903aadb0910531ecf3f783ca92e377f2b3287', 'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386', 4, 'Fay', false);
INSERT INTO public.room_games VALUES ('74KTNH', 1, 1798713124766277, 'LOSER', 'Who washes up?', 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 2, 'Amy', false);
INSERT INTO public.room_games VALUES ('74KTNH', 2, 1798713125057376, 'LOSER', 'Who washes up?', 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 4, 'Cy', false);
INSERT INTO public.room_games VALUES ('NEC4AA', 1, 1798713126380232, 'LOSER', '', 'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 3, 'Cy', false);
INSERT INTO public.room_games VALUES ('WFCPR7', 1, 1798713127234396, 'POINTS', '', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 3, 'Cy', false);
INSERT INTO public.room_games VALUES ('HDMEE7', 1, 1798713128948956, 'POINTS', 'Class 7b', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 2, 'Amy', false);

INSERT INTO public.room_places VALUES ('74KTNH', 4, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', false, 'IN', NULL, NULL, NULL, 0, 3, false, 0, NULL, 0, 1, 1798713129676795);
INSERT INTO public.room_places VALUES ('DTMEKD', 2, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'IN', 'PAPER', 1, 'ROCK', 1, 0, false, 1, NULL, 0, 0, 1798713129260788);
INSERT INTO public.room_places VALUES ('WFCPR7', 2, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'IN', NULL, NULL, NULL, 0, 1, false, 0, NULL, 0, 0, 1798713130102166);
INSERT INTO public.room_places VALUES ('DFJ7AP', 2, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'OUT', NULL, 1, 'PAPER', 3, 0, false, 3, NULL, 0, 0, 1798713129868514);
INSERT INTO public.room_places VALUES ('HDMEE7', 4, '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', 'Ève 李', false, 'IN', NULL, 5, 'ROCK', 0, 2, true, -7, 3, 0, 0, 1798713130302707);
INSERT INTO public.room_places VALUES ('WFCPR7', 1, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'IN', NULL, NULL, NULL, 0, 1, false, 0, NULL, 0, 0, 1798713130150647);
INSERT INTO public.room_places VALUES ('74KTNH', 2, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'IN', NULL, NULL, NULL, 1, 0, false, 0, NULL, 0, 1, 1798713129702914);
INSERT INTO public.room_places VALUES ('HM77D7', 2, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'OUT', NULL, 2, 'ROCK', 0, 2, false, 0, 3, 1, 0, 1798713129451563);
INSERT INTO public.room_places VALUES ('DFJ7AP', 1, '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', 'Ève 李', false, 'IN', NULL, 1, 'ROCK', 0, 1, false, -1, NULL, 0, 0, 1798713129942605);
INSERT INTO public.room_places VALUES ('74KTNH', 1, 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', 'Dee', false, 'IN', NULL, NULL, NULL, 1, 0, false, 0, NULL, 0, 0, 1798713129748425);
INSERT INTO public.room_places VALUES ('HDMEE7', 2, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'IN', NULL, 5, 'PAPER', 2, 0, false, 10, 1, 0, 0, 1798713130338824);
INSERT INTO public.room_places VALUES ('DFJ7AP', 5, 'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386', 'Fay', false, 'NEXT', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 1798713129775534);
INSERT INTO public.room_places VALUES ('NEC4AA', 3, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', false, 'IN', NULL, 2, 'SCISSORS', 0, 1, false, -2, 3, 0, 1, 1798713129972257);
INSERT INTO public.room_places VALUES ('HM77D7', 1, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', false, 'OUT', NULL, 3, 'LIZARD', 0, 1, false, 3, 2, 0, 0, 1798713129507532);
INSERT INTO public.room_places VALUES ('DTMEKD', 1, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'IN', NULL, 1, 'ROCK', 1, 0, false, 1, NULL, 0, 0, 1798713129320552);
INSERT INTO public.room_places VALUES ('HM77D7', 7, 'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386', 'Fay', false, 'OUT', NULL, 2, 'ROCK', 0, 2, false, 0, 4, 1, 0, 1798713129349494);
INSERT INTO public.room_places VALUES ('HM77D7', 6, '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', 'Ève 李', false, 'OUT', NULL, 1, 'SCISSORS', 0, 4, false, -4, 6, 1, 0, 1798713129376357);
INSERT INTO public.room_places VALUES ('HM77D7', 5, 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', 'Dee', false, 'OUT', NULL, 1, 'SCISSORS', 0, 4, false, -4, 5, 1, 0, 1798713129400101);
INSERT INTO public.room_places VALUES ('DFJ7AP', 4, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', false, 'IN', 'ROCK', 1, 'ROCK', 0, 1, false, -1, NULL, 0, 0, 1798713129805810);
INSERT INTO public.room_places VALUES ('NEC4AA', 2, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'OUT', NULL, 2, 'ROCK', 1, 0, false, 0, 2, 0, 0, 1798713129997528);
INSERT INTO public.room_places VALUES ('9MF7XF', 3, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'OUT', NULL, 1, 'ROCK', 0, 1, false, -1, 2, 1, 0, 1798713129565909);
INSERT INTO public.room_places VALUES ('9MF7XF', 2, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'OUT', NULL, 1, 'ROCK', 0, 1, false, -1, 3, 1, 0, 1798713129592708);
INSERT INTO public.room_places VALUES ('DFJ7AP', 3, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'IN', 'SCISSORS', 1, 'ROCK', 0, 1, false, -1, NULL, 0, 0, 1798713129833770);
INSERT INTO public.room_places VALUES ('AWTKCK', 3, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', false, 'IN', NULL, 2, 'SCISSORS', 3, 0, false, 3, 1, 0, 0, 1798713130188641);
INSERT INTO public.room_places VALUES ('9MF7XF', 1, 'b6014ac4130be89cbfa3f14daba903aadb0910531ecf3f783ca92e377f2b3287', 'Gus', false, 'OUT', NULL, 1, 'ROCK', 0, 1, false, -1, 1, 1, 0, 1798713129646385);
INSERT INTO public.room_places VALUES ('KRRDXC', 3, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', false, 'IN', NULL, NULL, NULL, 0, 1, false, 0, NULL, 0, 0, 1798713129054828);
INSERT INTO public.room_places VALUES ('NEC4AA', 1, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'OUT', NULL, 1, 'PAPER', 2, 0, false, 2, 1, 0, 0, 1798713130025103);
INSERT INTO public.room_places VALUES ('KRRDXC', 2, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'IN', NULL, NULL, NULL, 3, 0, false, 0, NULL, 0, 1, 1798713129079068);
INSERT INTO public.room_places VALUES ('WFCPR7', 3, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', false, 'IN', NULL, NULL, NULL, 2, 0, false, 0, NULL, 0, 0, 1798713130083587);
INSERT INTO public.room_places VALUES ('HM77D7', 3, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'IN', NULL, 3, 'SCISSORS', 1, 0, false, 5, 1, 0, 1, 1798713129426835);
INSERT INTO public.room_places VALUES ('AWTKCK', 2, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'IN', 'SPOCK', 2, 'LIZARD', 1, 1, false, 3, 1, 0, 0, 1798713130216138);
INSERT INTO public.room_places VALUES ('AWTKCK', 1, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'IN', NULL, 2, 'PAPER', 0, 3, false, -6, 3, 0, 0, 1798713130280467);
INSERT INTO public.room_places VALUES ('KRRDXC', 1, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'IN', NULL, NULL, NULL, 0, 1, false, 0, NULL, 0, 0, 1798713129132487);
INSERT INTO public.room_places VALUES ('DTMEKD', 5, '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', 'Ève 李', false, 'IN', 'ROCK', 1, 'ROCK', 1, 0, false, 1, NULL, 0, 0, 1798713129189441);
INSERT INTO public.room_places VALUES ('DTMEKD', 4, 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', 'Dee', false, 'OUT', NULL, 1, 'SCISSORS', 0, 3, false, -3, NULL, 0, 0, 1798713129213971);
INSERT INTO public.room_places VALUES ('DTMEKD', 3, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', false, 'LEFT_OUT', NULL, NULL, NULL, 4, 0, false, 0, NULL, 0, 1, 1798713129236671);
INSERT INTO public.room_places VALUES ('XDAXTX', 2, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 'Amy', false, 'IN', 'PAPER', NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 1798713131243568);
INSERT INTO public.room_places VALUES ('XDAXTX', 1, 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', 'Dee', false, 'IN', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 1798713131290390);
INSERT INTO public.room_places VALUES ('HDMEE7', 3, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'IN', NULL, 5, 'PAPER', 2, 0, false, 7, 2, 0, 0, 1798713130322181);
INSERT INTO public.room_places VALUES ('HDMEE7', 1, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 'Cy', false, 'IN', NULL, 5, 'ROCK', 0, 2, false, -10, 4, 0, 0, 1798713130378400);
INSERT INTO public.room_places VALUES ('XDAXTX', 3, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 'Ben', false, 'IN', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 1798713131219942);

INSERT INTO public.room_throws VALUES ('KRRDXC', 1, 1, 1, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('KRRDXC', 1, 1, 2, 'PAPER', 3, false);
INSERT INTO public.room_throws VALUES ('KRRDXC', 1, 1, 3, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('KRRDXC', 1, 1, 4, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('DTMEKD', 1, 1, 4, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('DTMEKD', 1, 1, 5, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('DTMEKD', 1, 1, 1, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('DTMEKD', 1, 1, 2, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('DTMEKD', 1, 1, 3, 'PAPER', 4, false);
INSERT INTO public.room_throws VALUES ('DTMEKD', 2, 1, 4, 'SCISSORS', -3, false);
INSERT INTO public.room_throws VALUES ('DTMEKD', 2, 1, 5, 'ROCK', 1, false);
INSERT INTO public.room_throws VALUES ('DTMEKD', 2, 1, 1, 'ROCK', 1, false);
INSERT INTO public.room_throws VALUES ('DTMEKD', 2, 1, 2, 'ROCK', 1, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 1, 2, 'ROCK', 2, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 1, 3, 'ROCK', 2, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 1, 5, 'SCISSORS', -4, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 1, 6, 'SCISSORS', -4, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 1, 7, 'ROCK', 2, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 1, 1, 'ROCK', 2, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 2, 2, 'ROCK', -2, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 2, 3, 'PAPER', 2, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 2, 7, 'ROCK', -2, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 2, 1, 'PAPER', 2, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 3, 3, 'SCISSORS', 1, false);
INSERT INTO public.room_throws VALUES ('HM77D7', 1, 3, 1, 'LIZARD', -1, false);
INSERT INTO public.room_throws VALUES ('9MF7XF', 1, 1, 1, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('9MF7XF', 1, 1, 2, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('9MF7XF', 1, 1, 3, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('9MF7XF', 1, 1, 4, 'PAPER', 3, false);
INSERT INTO public.room_throws VALUES ('74KTNH', 2, 1, 1, 'ROCK', 1, false);
INSERT INTO public.room_throws VALUES ('74KTNH', 2, 1, 2, 'ROCK', 1, false);
INSERT INTO public.room_throws VALUES ('74KTNH', 2, 1, 3, 'ROCK', 1, false);
INSERT INTO public.room_throws VALUES ('74KTNH', 2, 1, 4, 'LIZARD', -3, false);
INSERT INTO public.room_throws VALUES ('DFJ7AP', 1, 1, 1, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('DFJ7AP', 1, 1, 2, 'PAPER', 3, false);
INSERT INTO public.room_throws VALUES ('DFJ7AP', 1, 1, 3, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('DFJ7AP', 1, 1, 4, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('NEC4AA', 1, 1, 3, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('NEC4AA', 1, 1, 1, 'PAPER', 2, false);
INSERT INTO public.room_throws VALUES ('NEC4AA', 1, 1, 2, 'ROCK', -1, false);
INSERT INTO public.room_throws VALUES ('NEC4AA', 1, 2, 3, 'SCISSORS', -1, false);
INSERT INTO public.room_throws VALUES ('NEC4AA', 1, 2, 2, 'ROCK', 1, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 1, 2, 'PAPER', 2, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 1, 3, 'SPOCK', 0, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 1, 1, 'ROCK', -2, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 2, 2, 'LIZARD', 0, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 2, 3, 'SCISSORS', 2, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 2, 1, 'PAPER', -2, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 3, 2, 'ROCK', 1, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 3, 3, 'ROCK', 1, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 3, 1, 'SCISSORS', -2, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 4, 2, 'SCISSORS', 2, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 4, 3, 'LIZARD', -1, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 4, 1, 'LIZARD', -1, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 5, 2, 'SPOCK', -1, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 5, 3, 'PAPER', 2, false);
INSERT INTO public.room_throws VALUES ('WFCPR7', 1, 5, 1, 'SPOCK', -1, false);
INSERT INTO public.room_throws VALUES ('AWTKCK', 1, 1, 1, 'ROCK', -3, false);
INSERT INTO public.room_throws VALUES ('AWTKCK', 1, 1, 2, 'PAPER', 3, false);
INSERT INTO public.room_throws VALUES ('AWTKCK', 1, 1, 3, 'SPOCK', 0, false);
INSERT INTO public.room_throws VALUES ('AWTKCK', 1, 1, 4, 'SPOCK', 0, false);
INSERT INTO public.room_throws VALUES ('AWTKCK', 1, 2, 1, 'PAPER', -3, false);
INSERT INTO public.room_throws VALUES ('AWTKCK', 1, 2, 2, 'LIZARD', 0, false);
INSERT INTO public.room_throws VALUES ('AWTKCK', 1, 2, 3, 'SCISSORS', 3, false);
INSERT INTO public.room_throws VALUES ('AWTKCK', 1, 2, 4, 'LIZARD', 0, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 1, 2, 'PAPER', 3, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 1, 4, 'SPOCK', 0, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 1, 1, 'ROCK', -3, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 1, 3, 'SPOCK', 0, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 2, 2, 'LIZARD', 0, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 2, 4, 'LIZARD', 0, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 2, 1, 'PAPER', -3, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 2, 3, 'SCISSORS', 3, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 3, 2, 'ROCK', 2, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 3, 4, 'SCISSORS', -2, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 3, 1, 'SCISSORS', -2, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 3, 3, 'ROCK', 2, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 4, 2, 'SCISSORS', 3, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 4, 4, 'PAPER', -3, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 4, 1, 'LIZARD', 0, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 4, 3, 'LIZARD', 0, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 5, 2, 'PAPER', 2, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 5, 4, 'ROCK', -2, true);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 5, 1, 'ROCK', -2, false);
INSERT INTO public.room_throws VALUES ('HDMEE7', 1, 5, 3, 'PAPER', 2, false);

INSERT INTO public.rooms VALUES ('DFJ7AP', '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', 1798713129942398, 1798713129942400, 'LOSER', 'LIZARD_SPOCK', 'Who buys lunch?', 'PLAYING', 1, 1, 4, 3, '3,1,0,0,0', 0, 5, '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f', 5, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.rooms VALUES ('KRRDXC', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 1798713129132239, 1798713129132240, 'WINNER', 'LIZARD_SPOCK', 'Who goes first?', 'LOBBY', 2, 0, 3, 3, '', 0, 4, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 5, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.rooms VALUES ('DTMEKD', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 1798713129320066, 1798713129320068, 'WINNER', 'LIZARD_SPOCK', '', 'PLAYING', 2, 1, 4, 3, '3,0,1,0,0', 0, 5, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 5, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.rooms VALUES ('HM77D7', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 1798713129507101, 1798713129507102, 'WINNER', 'LIZARD_SPOCK', 'Who is captain?', 'FINISHED', 1, 3, 6, 1, '0,0,1,1,0', 0, 7, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 5, 0, NULL, 0, 0, 2, 0);
INSERT INTO public.rooms VALUES ('9MF7XF', 'b6014ac4130be89cbfa3f14daba903aadb0910531ecf3f783ca92e377f2b3287', 1798713129646137, 1798713129646138, 'WINNER', 'LIZARD_SPOCK', '', 'FINISHED', 1, 1, 3, 0, '3,1,0,0,0', 0, 4, 'b6014ac4130be89cbfa3f14daba903aadb0910531ecf3f783ca92e377f2b3287', 5, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.rooms VALUES ('74KTNH', 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', 1798713129748182, 1798713129748183, 'LOSER', 'LIZARD_SPOCK', 'Who washes up?', 'LOBBY', 3, 0, 3, 3, '', 0, 4, 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', 5, 0, NULL, 0, 1, 0, 0);
INSERT INTO public.rooms VALUES ('NEC4AA', 'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386', 1798713130061666, 1798713130061667, 'LOSER', 'CLASSIC', '', 'FINISHED', 1, 2, 3, 1, '1,0,1,0,0', 0, 3, 'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386', 5, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.rooms VALUES ('WFCPR7', '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 1798713130150439, 1798713130150440, 'POINTS', 'LIZARD_SPOCK', '', 'LOBBY', 2, 0, 3, 3, '', 0, 3, '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3', 5, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.rooms VALUES ('AWTKCK', '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 1798713130280217, 1798713130280218, 'POINTS', 'LIZARD_SPOCK', '', 'PLAYING', 1, 2, 3, 3, '0,1,1,2,0', 0, 4, '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6', 5, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.rooms VALUES ('HDMEE7', '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 1798713130378211, 1798713130378211, 'POINTS', 'LIZARD_SPOCK', 'Class 7b', 'FINISHED', 1, 5, 4, 4, '2,2,0,0,0', 1, 4, '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675', 5, 0, NULL, 0, 0, 2, 0);
INSERT INTO public.rooms VALUES ('XDAXTX', 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', 1798713131290091, 1798713131290092, 'WINNER', 'LIZARD_SPOCK', '', 'PLAYING', 1, 0, 3, 3, '', 0, 3, 'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a', 5, 60, 1798713191165388, 0, 0, 0, 0);

INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 1, 1797849105203689, 'SPOCK', 'SPOCK', '589607d1e8757fd8779eea4c88be1ffb', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 2, 1797849105245128, 'SCISSORS', 'SPOCK', '144f3e8d4bea372774e34858f8e029d1', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 3, 1797849105270494, 'PAPER', 'SPOCK', '7290b0865b1c267c33cc86e7d3522b77', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 4, 1797849105295966, 'SPOCK', 'SPOCK', '32170eb2bc9708c7785c5219f0c6f3e1', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 5, 1797849105326547, 'ROCK', 'SPOCK', '4d16a487575eceb575775933c5620b25', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 6, 1797849105351623, 'LIZARD', 'SPOCK', '38e7fb9b8d0e360035eaa40d5ac38b5f', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 7, 1797849105376985, 'SPOCK', 'SPOCK', '5c3a70803be8c38817ab89b64cde6051', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 8, 1797849105401124, 'SCISSORS', 'SPOCK', '08ef3ce934ecf68bc270b4ccf1545131', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 9, 1797849105425029, 'PAPER', 'SPOCK', '9fdcea7096209516b139e9133f8e89a1', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 10, 1797849105452348, 'SPOCK', 'SPOCK', '505efd4243a140d96eaead7f54ea8681', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 11, 1797849105476759, 'ROCK', 'SPOCK', 'b4dfd25834e1dc88d4b9f2f3202d6afb', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 12, 1797849105500974, 'LIZARD', 'SPOCK', '062aff33a738bac43c548ca97a2dc418', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 13, 1797849105523547, 'SPOCK', 'SPOCK', '72f123db1f323bdfe1f929311bebe34e', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 14, 1797849105545092, 'SCISSORS', 'SPOCK', 'acdc71f66283596c97605dfe0d638218', NULL, NULL);
INSERT INTO public.rounds VALUES ('dqynt026dvv65qh9pxkh', 15, 1797849105597218, 'PAPER', 'SPOCK', '468e3657d294d56a3a762712c79bbc0f', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 1, 1797849105722824, 'ROCK', 'SPOCK', 'bb20207a3850e03a0edceb2903712246', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 2, 1797849105751073, 'SPOCK', 'SPOCK', 'da1bd39a0974acaa8175afa38ddd89dd', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 3, 1797849105780768, 'ROCK', 'SPOCK', '4297946d3cbbfdf99c3f98c4b3840919', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 4, 1797849105807099, 'LIZARD', 'SPOCK', '920a40a0c0064307ce513287fc6149af', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 5, 1797849105835232, 'PAPER', 'SPOCK', '28255152c98cdf398df3d9a5c3c37363', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 6, 1797849105859518, 'LIZARD', 'SPOCK', '55479fc32910163d282fcbb562740f17', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 7, 1797849105884027, 'PAPER', 'SPOCK', '9e33d1139df51a8971dd097cf47e4058', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 8, 1797849105910824, 'LIZARD', 'SPOCK', 'c6ee35d3f88de740f3f84abf77dab585', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 9, 1797849105939440, 'PAPER', 'SPOCK', 'e8c2f3a99a4f40b932a51aab5fdac835', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 10, 1797849105963035, 'LIZARD', 'SPOCK', '6073dce342c25e1db3d5ddb49bddbff7', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 11, 1797849105989349, 'PAPER', 'SPOCK', 'aca41088b84057f4266858f55c942f41', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 12, 1797849106012703, 'LIZARD', 'SPOCK', 'ef53427e0026135ecbd64148d0dabdfc', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 13, 1797849106033591, 'PAPER', 'SPOCK', '02fc6d9bb86731f06ec395bced1d8ffe', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 14, 1797849106054176, 'LIZARD', 'SPOCK', '249699fd6c3ce3ecdce1fc9868230c8d', NULL, NULL);
INSERT INTO public.rounds VALUES ('0qtkjja27dbtmnss9zs3', 15, 1797849106076463, 'PAPER', 'SPOCK', 'd5eee204f9a95853be8468961c10ab6a', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 1, 1797849106164594, 'ROCK', 'SPOCK', '6ccad8ed0dee3ac0dfa6ffab1f0c058a', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 2, 1797849106186849, 'SCISSORS', 'SPOCK', 'ae349be810fd787d8d84ff4cb6550553', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 3, 1797849106210549, 'PAPER', 'SPOCK', '4f9c7000f38d54fded6e8ffbfc2d3a51', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 4, 1797849106230701, 'SPOCK', 'SPOCK', '669b4884181bb49d9457ecd5df57a2be', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 5, 1797849106249643, 'ROCK', 'SPOCK', 'e2aa34870ac06c970ee4a3a8e1a6b420', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 6, 1797849106273739, 'SCISSORS', 'SPOCK', '021f0c1c139089a9bfda5cf21db4ead4', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 7, 1797849106294713, 'PAPER', 'SPOCK', '5b4cfae7fb8d382a09588a78ab0a50f6', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 8, 1797849106318522, 'SPOCK', 'SPOCK', 'b987c94331dfe30af185bfab843936a0', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 9, 1797849106341495, 'ROCK', 'SPOCK', '1bdbf733bf548c4e2b239bb3c118ae71', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 10, 1797849106363629, 'SCISSORS', 'SPOCK', 'ced2a2693f8f457c746773adc1681232', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 11, 1797849106383320, 'PAPER', 'SPOCK', 'd5c2d56509f59f3037b560e6e4fa2dc9', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 12, 1797849106404468, 'SPOCK', 'SPOCK', '9af8ea6219976d72a08e284d48dd469c', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 13, 1797849106427728, 'ROCK', 'SPOCK', '6f09ad7bd2b18ad6dece27f8c61c6588', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 14, 1797849106448086, 'SCISSORS', 'SPOCK', '442c5657e4cae46bf4d7daf9ce05d15b', NULL, NULL);
INSERT INTO public.rounds VALUES ('38c2dtwmkq17mgb4t93z', 15, 1797849106471038, 'PAPER', 'SPOCK', '94ad825c5ff8e2e9bdf00106bdbe07bb', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 1, 1797849106552412, 'PAPER', 'SPOCK', '472d79e65b18156cb6bbff9d9987a606', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 2, 1797849106575937, 'SCISSORS', 'SPOCK', '399120405cd614b848487747d7e69f13', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 3, 1797849106599098, 'PAPER', 'SPOCK', '2cbb404603b8e900f7972c9b76bcaab5', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 4, 1797849106622942, 'LIZARD', 'SPOCK', 'd3389ae2f00a1174122b418948ee8dad', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 5, 1797849106646766, 'SPOCK', 'SPOCK', 'b32c6aa2cc1c338966991876104d765e', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 6, 1797849106670198, 'SCISSORS', 'SPOCK', 'd250a97c8f0ecd2a2426ba8883d39f8a', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 7, 1797849106695409, 'PAPER', 'SPOCK', '7ce2a3036a9d88b4485a1de4324392cb', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 8, 1797849106719042, 'LIZARD', 'SPOCK', '26f90e3e81df2a6d63fc6bf53c8c50d3', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 9, 1797849106743433, 'PAPER', 'SPOCK', '0c980247753258564781a9d23e2ea9cd', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 10, 1797849106767735, 'SCISSORS', 'SPOCK', '3a314b21ff7acf29b4b312c283eb3622', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 11, 1797849106792539, 'SPOCK', 'SPOCK', 'ed1755c935bf58111e4f438dbcd0c63b', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 12, 1797849106813502, 'LIZARD', 'SPOCK', '614858719aef9d18d70a4a1a9caf3589', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 13, 1797849106837552, 'ROCK', 'SPOCK', '82494879339cc4420c2285fccb340931', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 14, 1797849106860380, 'LIZARD', 'SPOCK', '99fc3335da69af65a572fc49bfdf9d1e', NULL, NULL);
INSERT INTO public.rounds VALUES ('s4h2v4pyarv0dqagb3t4', 15, 1797849106881662, 'ROCK', 'SPOCK', '68f80debd1e93b17c98b3a77aaef3319', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 1, 1797935509639275, 'PAPER', 'PAPER', 'fa9c9e1036da65efea13a892001864ae', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 2, 1797935509660831, 'SPOCK', 'LIZARD', '9a83cbead40b429bd05dac41f78ec6ef', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 3, 1797935509683476, 'PAPER', 'ROCK', '1294121dbf2bec41f4d45b118fd7fed7', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 4, 1797935509703598, 'SCISSORS', 'SCISSORS', '61ed9b9b53fd18679a1f482974bc431d', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 5, 1797935509722254, 'ROCK', 'SPOCK', '34e1b900f8724714b7e6fdccaff717e2', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 6, 1797935509745398, 'LIZARD', 'PAPER', 'f5294e3382b615648850e719f12f5b0d', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 7, 1797935509765976, 'LIZARD', 'LIZARD', 'f9170dded81debfa91bc8de99f10fbc3', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 8, 1797935509785325, 'LIZARD', 'ROCK', 'f1c9a0e02213993b719c132171e8c025', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 9, 1797935509805844, 'ROCK', 'SCISSORS', 'aba429473c073553fcb39e6fe7a158af', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 10, 1797935509824198, 'SPOCK', 'SPOCK', '798c4d81c126f69c1b37d57de3dbb14c', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 11, 1797935509844468, 'ROCK', 'PAPER', '6b7b8b2fad6ea68168ccd5c2a4e82e31', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 12, 1797935509870815, 'SCISSORS', 'LIZARD', '5d0ce33c473da964e0a0cdf79d5a980e', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 13, 1797935509891582, 'ROCK', 'ROCK', '3e2cda7b511329b9523b2a315146ba1f', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 14, 1797935509915663, 'LIZARD', 'SCISSORS', 'b2bd219f5e0f9baca5b8c86563e2d177', NULL, NULL);
INSERT INTO public.rounds VALUES ('8a5afcs1f26npagbwts3', 15, 1797935509936129, 'PAPER', 'SPOCK', 'eed7fd6cd8edee7ef5632a24dc7176b1', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 1, 1797935510007968, 'ROCK', 'PAPER', '0239b12368d7cbf01ab3dab1c1eea628', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 2, 1797935510029857, 'SPOCK', 'LIZARD', '905bc07bb18783f315d2d74aa433eda0', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 3, 1797935510050140, 'PAPER', 'ROCK', 'ff3159a369b25ef308bf8cb4b2bdb5e1', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 4, 1797935510074936, 'SCISSORS', 'SCISSORS', '160aad04a73dfa26fb0525ceae972e58', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 5, 1797935510095052, 'ROCK', 'SPOCK', 'a1f145d3075ca24c0345c8f8a6288ccf', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 6, 1797935510117920, 'SPOCK', 'PAPER', '7b37718d58b385776f8d9bdd2357ad22', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 7, 1797935510137367, 'ROCK', 'LIZARD', 'aa7bb22832ed243fd90e16486d6cd62e', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 8, 1797935510157197, 'ROCK', 'ROCK', '1a0d5a834bf8c907fa735870bcfa56b0', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 9, 1797935510177876, 'PAPER', 'SCISSORS', '6a041d45133d493cc7ecb275cbc885b3', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 10, 1797935510198597, 'SCISSORS', 'SPOCK', '5538231023bc986630dbebbff9e9f47f', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 11, 1797935510220380, 'SCISSORS', 'PAPER', '5dc88e5155382ad12643429c4539b7b2', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 12, 1797935510239950, 'LIZARD', 'LIZARD', '089c694e48f7aedc14befb5aeab40109', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 13, 1797935510260117, 'SCISSORS', 'ROCK', 'd2b5034745d63f1752cfc7bb96f6c002', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 14, 1797935510280317, 'LIZARD', 'SCISSORS', '58390e3493ac06fa6bab7f19689422c9', NULL, NULL);
INSERT INTO public.rounds VALUES ('pvf84a258fdvsh1eg1pj', 15, 1797935510299992, 'PAPER', 'SPOCK', '31fef8e68b6a95b9ff2d49be8b1757f2', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 1, 1797935510405823, 'ROCK', 'PAPER', '7ab0cd5076890fd7d310d91b512e1e33', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 2, 1797935510425769, 'LIZARD', 'LIZARD', '6f50c552ac0fa1565c70833e9cbdbce5', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 3, 1797935510447433, 'SCISSORS', 'ROCK', '9056c613a4089e99c977a30766c8aa77', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 4, 1797935510467950, 'SPOCK', 'SCISSORS', '0add606616806441144fff9524c16757', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 5, 1797935510491952, 'PAPER', 'SPOCK', '1ffaf39337f1c6c8e6a45a6bc3bb8d73', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 6, 1797935510516420, 'LIZARD', 'PAPER', '8c86afc649fa71bf42ee132a5fa9d12c', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 7, 1797935510539702, 'ROCK', 'LIZARD', '3ab1e3a9bef034595ce3b9893ee2942b', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 8, 1797935510563368, 'SPOCK', 'ROCK', '62e74638a657099b05b1261054b36768', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 9, 1797935510583935, 'ROCK', 'SCISSORS', '322441f9fd67c00f9f6c9f9d896aefe7', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 10, 1797935510608574, 'LIZARD', 'SPOCK', '4d47d4746b0dcbdc51104f004ebe5ccc', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 11, 1797935510633606, 'SCISSORS', 'PAPER', '2bdda961119cb95b945ad4a6099d5c22', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 12, 1797935510656918, 'SCISSORS', 'LIZARD', 'ec18a2613791e985721fb5d3146dcad4', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 13, 1797935510680301, 'PAPER', 'ROCK', '5bb9fe714fde320eaf322a523b91443b', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 14, 1797935510703100, 'SPOCK', 'SCISSORS', 'd06c676c7ac59e15c0cbca198bac1a85', NULL, NULL);
INSERT INTO public.rounds VALUES ('02v5g4pxnf5y5kxm93jz', 15, 1797935510725358, 'PAPER', 'SPOCK', '5cb7d3819566531ad77db0eb780fd116', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 1, 1797935510819529, 'SCISSORS', 'PAPER', '304efedfa8b7d1429344a729801c3702', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 2, 1797935510841676, 'SPOCK', 'LIZARD', '795451f7f5f97bb13194482f8e097d47', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 3, 1797935510862583, 'PAPER', 'ROCK', 'b48ef223fb4b1442639d75dc7116706c', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 4, 1797935510886975, 'SPOCK', 'SCISSORS', 'e2cc8749b01fa50d8fc26a7e6f4cf443', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 5, 1797935510910133, 'SPOCK', 'SPOCK', '0eb77e8e30a271f0e6a3afd458d08502', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 6, 1797935510931266, 'SPOCK', 'PAPER', '5e5dad2118dc4eb57c6a61300aae9062', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 7, 1797935510955299, 'ROCK', 'LIZARD', 'db5bfc45edc83100c79224f6c96bd9a6', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 8, 1797935510976880, 'SPOCK', 'ROCK', 'fb9a3f6d57118cd326bcbec5c9f11f81', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 9, 1797935511000588, 'ROCK', 'SCISSORS', 'd1b9d92f7908bce045827e04edc8b2ba', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 10, 1797935511027578, 'SCISSORS', 'SPOCK', '7e9ad82733095a2a1959dfef6957afe9', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 11, 1797935511049829, 'PAPER', 'PAPER', '589b05f5b2ad4dd644d653b023dbd2a4', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 12, 1797935511072076, 'SCISSORS', 'LIZARD', '49a553f62f663b4e865c02632c454305', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 13, 1797935511096745, 'SCISSORS', 'ROCK', '41e5c5e0ff43ed8a3441353ede6e8e08', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 14, 1797935511119653, 'SPOCK', 'SCISSORS', 'db1a9e7a8dee9641ce257600c5465832', NULL, NULL);
INSERT INTO public.rounds VALUES ('tmf0hx2v3rm0k7s20n8x', 15, 1797935511143351, 'ROCK', 'SPOCK', '97703fdcfa55f7a48795616d69d9c229', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 1, 1797935511207297, 'ROCK', 'PAPER', '479382ffc58a9a6a18dff519bd4612ca', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 1, 1798626713474082, 'SPOCK', 'SPOCK', '632670e49626922a0375605c18c49bc2', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 2, 1798626713500762, 'SCISSORS', 'SPOCK', 'a5d88c9cffdc2c2e031d8ea928a0c412', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 3, 1798626713527310, 'ROCK', 'LIZARD', 'efef093707162819027a219905690477', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 4, 1798626713552912, 'SPOCK', 'SPOCK', '82b346340d5de4c4c02458413197c309', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 5, 1798626713578722, 'PAPER', 'LIZARD', '095aa6f2c3639d5b52dec34a7681c4a1', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 6, 1798626713602368, 'LIZARD', 'SPOCK', 'dacfb6441de82029f3daaab946222b9c', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 7, 1798626713631679, 'LIZARD', 'LIZARD', '0609d5099c28256df3e4674ef993c641', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 8, 1798626713655776, 'SCISSORS', 'SPOCK', '48d0b838858e8cb1f634db1a5f128b21', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 9, 1798626713675317, 'ROCK', 'LIZARD', '94c8c789fe426b902365b6aee4e14043', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 10, 1798626713695059, 'SPOCK', 'SPOCK', 'cfa87cd4375488137eee3a5da87b271f', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 11, 1798626713714923, 'PAPER', 'LIZARD', 'fc8131b9ba8c5edc2ef2aa7b287af436', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 12, 1798626713732356, 'LIZARD', 'SPOCK', '117a39e33148c149b67b8d83af18908e', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 13, 1798626713751082, 'LIZARD', 'LIZARD', '003eee6a267a86a9ee75c7348fea73d1', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 14, 1798626713769799, 'SCISSORS', 'SPOCK', 'd6caa51b1a6c22bf7cdf624d0ad60a1d', NULL, NULL);
INSERT INTO public.rounds VALUES ('skkker83n8ptmq26c7vc', 15, 1798626713787388, 'ROCK', 'LIZARD', 'bcb338075bd8d31a5115909fec6e3019', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 1, 1798626713850506, 'PAPER', 'SPOCK', '75e3937a079ebb8f84e670e26a33cbc4', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 2, 1798626713869169, 'SCISSORS', 'SPOCK', 'eb93ae8cd67a8404ee3e4b9e6462860e', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 3, 1798626713888459, 'ROCK', 'LIZARD', '6e2680d329c11613ee55812edf26eaa0', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 4, 1798626713909466, 'LIZARD', 'SPOCK', 'bbdf2083c2d5760a9b6e590ffcc7bd93', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 5, 1798626713926781, 'LIZARD', 'LIZARD', '2ece608ea47d7ad5b7087415331ce063', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 6, 1798626713949999, 'SCISSORS', 'SPOCK', '739f7b0b1d25464c6564449101191205', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 7, 1798626713968596, 'ROCK', 'LIZARD', '725572ff9f20239b5652312d59021e0e', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 8, 1798626713989788, 'LIZARD', 'SPOCK', 'cda4b99b4a591fb199e6fdb1298a164e', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 9, 1798626714014564, 'ROCK', 'LIZARD', 'f2479e0ed1a547e1bb0c07c80e0c004c', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 10, 1798626714037934, 'SCISSORS', 'SPOCK', '1f98d78b866e2062894b7f89c0109339', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 11, 1798626714059197, 'LIZARD', 'LIZARD', '06ce75e926545f2124706e75f4a64559', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 12, 1798626714081484, 'LIZARD', 'SPOCK', 'a274309b0cd5f0c46393fcab6f0ec275', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 13, 1798626714102158, 'PAPER', 'LIZARD', '1c7a53e3aa2a38a8aa0542de6a3e03e9', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 14, 1798626714123066, 'LIZARD', 'SPOCK', '268e89761a4a3e55a3693359f15cfec7', NULL, NULL);
INSERT INTO public.rounds VALUES ('8jpzgqw5jzf7w1k04jrh', 15, 1798626714142910, 'PAPER', 'LIZARD', '408972b24d96acb899c8769c99a3cdd2', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 1, 1798626714224590, 'ROCK', 'SPOCK', 'f497bb7497794b622b3fb7220db43a5e', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 2, 1798626714242655, 'SPOCK', 'SPOCK', '94701c5e9fecc5d2417af90bae614d48', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 3, 1798626714260833, 'PAPER', 'LIZARD', '8dd51655a9fb970b23045748f1ba0a1d', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 4, 1798626714276745, 'LIZARD', 'SPOCK', '297bd44b7257013467426fe043eaac3b', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 5, 1798626714293247, 'ROCK', 'LIZARD', '59cb36758002da96aa191c928bd15e4d', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 6, 1798626714310827, 'LIZARD', 'SPOCK', '6f0f09c93bc8d5dc859dd2745782d7b2', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 7, 1798626714327269, 'ROCK', 'LIZARD', '28caa10a284598e83f5ae982d45a7876', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 8, 1798626714346640, 'LIZARD', 'SPOCK', '1f5c990cc34640e7db4cb807ba1b8e18', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 9, 1798626714363368, 'ROCK', 'LIZARD', '989937017d2b766ae4aca9693e21b637', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 10, 1798626714379624, 'LIZARD', 'SPOCK', '3ecf70a5efc4b1c9fe2b3684d89a6602', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 11, 1798626714398462, 'ROCK', 'LIZARD', '86ef108d29e6a68e485eb26bd868a878', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 12, 1798626714414330, 'LIZARD', 'SPOCK', 'a718715267c5dcb4814f50fd4f1a8e7a', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 13, 1798626714433816, 'ROCK', 'LIZARD', '41f557893bba501946683b9af38d0843', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 14, 1798626714450800, 'LIZARD', 'SPOCK', '541826271b9ceea9fd27fc1660112fdb', NULL, NULL);
INSERT INTO public.rounds VALUES ('6qcrgpxj39c518jcyzw5', 15, 1798626714469358, 'ROCK', 'LIZARD', '5fa8b139fb8e6d161e4ff01311643e4e', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 1, 1798626714523176, 'PAPER', 'SPOCK', '2ac94685db5ef9fd197a9bdb1c4e1264', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 2, 1798626714540902, 'SCISSORS', 'SPOCK', '787d880860f3627dc00f2cea77936ed7', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 3, 1798626714559077, 'ROCK', 'LIZARD', '5c496dd645eab343d7de8ae6c5821fe3', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 4, 1798626714577486, 'LIZARD', 'SPOCK', '79d08706f36474641a259dc496836600', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 5, 1798626714595060, 'LIZARD', 'LIZARD', '80b9973151d93430a76b9f48667fc472', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 6, 1798626714614007, 'SCISSORS', 'SPOCK', '95974e84057cd27d20a4537281104f73', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 7, 1798626714631877, 'ROCK', 'LIZARD', 'c246942b9078913b07b2c5a275f0f523', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 8, 1798626714651493, 'LIZARD', 'SPOCK', '8a5adf28626edc27e7b47d839277622a', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 9, 1798626714669255, 'ROCK', 'LIZARD', 'faf2e9106c1bad541da224f89d482c8e', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 10, 1798626714687338, 'SCISSORS', 'SPOCK', 'de1b55a6e7b81a6b4b9d24c3520b9f3b', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 11, 1798626714705447, 'LIZARD', 'LIZARD', 'e61251560e1a0137f2977de5d942a6c2', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 12, 1798626714723392, 'LIZARD', 'SPOCK', 'd3aec1081e312b6e989565461696a0fb', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 13, 1798626714741902, 'PAPER', 'LIZARD', '772f6812bfd8b309403a3ec66d49b01f', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 14, 1798626714761229, 'LIZARD', 'SPOCK', 'db7de2095b40e2fbdf02687f5e21140e', NULL, NULL);
INSERT INTO public.rounds VALUES ('8kzn1kr0t9dc1enakbpx', 15, 1798626714780746, 'PAPER', 'LIZARD', '930e5c031b82ac6b1e2bc6ab302c1d22', NULL, NULL);
INSERT INTO public.rounds VALUES ('x4mw4ddtqgfe3jqv0kcx', 1, 1798626714851673, 'ROCK', 'SPOCK', '8bd5492a6d1ff40e5319df03bea7610a', NULL, NULL);
INSERT INTO public.rounds VALUES ('x4mw4ddtqgfe3jqv0kcx', 2, 1798626714873642, 'LIZARD', 'SPOCK', '6028779eca6fe2aeb7208da4ea643d29', NULL, NULL);
INSERT INTO public.rounds VALUES ('x4mw4ddtqgfe3jqv0kcx', 3, 1798626714892836, 'PAPER', 'LIZARD', '9e0e37ac8b3806b8343ae1af009b3c0f', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 1, 1798713117158630, 'LIZARD', 'LIZARD', '4807ff760f0b8ddd5779f324d6645f46', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 2, 1798713117182465, 'SPOCK', 'PAPER', '8a2b011f4459a812e2cdd090b01c3645', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 3, 1798713117209217, 'PAPER', 'ROCK', 'f5aa5794994ffb598b61b1c594c01713', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 4, 1798713117235259, 'PAPER', 'PAPER', 'ad8600c957b2303b93705709a2ae80a0', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 5, 1798713117264258, 'SCISSORS', 'ROCK', '1d002808978398d49aba2f0d0687e2df', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 6, 1798713117292048, 'LIZARD', 'PAPER', 'd2d3e9907a1f01dc865ae385fb7be03d', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 7, 1798713117317269, 'ROCK', 'ROCK', '0b8a14b43b3807951d0021ba94c159bd', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 8, 1798713117344434, 'SPOCK', 'PAPER', '1e9cd4f18f74af85e316ce14234a4e52', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 9, 1798713117370658, 'PAPER', 'ROCK', '2d647d0cba39f0a970117fb30b71e3f0', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 10, 1798713117396949, 'PAPER', 'PAPER', '7af723d0be6b08e0825d24f03aa0f1f7', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 11, 1798713117422191, 'SCISSORS', 'ROCK', '0b8e950c9a3b48a09c3ec5256e9daafb', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 12, 1798713117443617, 'LIZARD', 'PAPER', 'c2a10819b64ef1428861c7ef1eced59c', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 13, 1798713117467798, 'ROCK', 'ROCK', '6fa401ac99abd0f8ec52db77610a6b99', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 14, 1798713117493481, 'SPOCK', 'PAPER', '54c448e3f3cd31ba5dde243d6d82ac9f', NULL, NULL);
INSERT INTO public.rounds VALUES ('2tda8twbw0tg83bcmsy1', 15, 1798713117521619, 'PAPER', 'ROCK', 'f54daa489f6842cccc8890c290699173', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 1, 1798713117621020, 'PAPER', 'LIZARD', 'eb2047e557593ab2659f933f09b821fb', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 2, 1798713117645075, 'PAPER', 'PAPER', '018ce8092a58776764b0f84ea58b4ade', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 3, 1798713117667293, 'SCISSORS', 'ROCK', '1a2566fcb2b1db654f188475312b65c2', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 4, 1798713117688053, 'LIZARD', 'PAPER', '5b402cdf3ee294d5a06797e0145276d8', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 5, 1798713117709001, 'PAPER', 'ROCK', '5110788ff2d1da4f4eb23666b9702192', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 6, 1798713117733724, 'LIZARD', 'PAPER', 'dedd54f5120d2078e877d35ab9927dd4', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 7, 1798713117757307, 'PAPER', 'ROCK', '84104f020ac936437f9a47aca709dcae', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 8, 1798713117781336, 'LIZARD', 'PAPER', '663fa3e191569c417e9e37691bfcf261', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 9, 1798713117805546, 'PAPER', 'ROCK', '7d199c88dac6fdf9ac0514b1282fe418', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 10, 1798713117828141, 'LIZARD', 'PAPER', '72b813aedf9db7b1f0c9d91ba216a59d', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 11, 1798713117854717, 'PAPER', 'ROCK', '66138f5a1c0d2ad7c83b1f85759522ac', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 12, 1798713117886929, 'LIZARD', 'PAPER', '903e25271720bedfb936fb0c509262c0', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 13, 1798713117914380, 'PAPER', 'ROCK', 'f052f8736eb889e2129b54708e0bcb4d', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 14, 1798713117941520, 'LIZARD', 'PAPER', '6b37acbee578db12afaa73e889f7b318', NULL, NULL);
INSERT INTO public.rounds VALUES ('bcgx4tkkwv4b17tr1qvm', 15, 1798713117969539, 'PAPER', 'ROCK', '888b57ced857f769bb3d5fb89d823c93', NULL, NULL);
INSERT INTO public.rounds VALUES ('fnc99hfmpeb5qg8bnv7z', 1, 1798713118080102, 'PAPER', 'LIZARD', '08fd92acd584fdbf1dc4d6e61539c5c2', NULL, NULL);
INSERT INTO public.rounds VALUES ('fnc99hfmpeb5qg8bnv7z', 2, 1798713118116568, 'LIZARD', 'PAPER', '9770c6761ea97bcf5cd717c5d6f2a248', NULL, NULL);
INSERT INTO public.rounds VALUES ('fnc99hfmpeb5qg8bnv7z', 3, 1798713118153960, 'ROCK', 'ROCK', '4e22c8297184e2fa7b2aaeec4bddd3ee', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 1, 1798713118221631, 'ROCK', 'LIZARD', 'dddb476e03c79f51ebbe65529cf5f9a5', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 2, 1798713118251057, 'SPOCK', 'PAPER', '289187fb436fcf3db89ac221b72e2862', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 3, 1798713118280247, 'PAPER', 'ROCK', 'eb1898860945e46368354b8c4835b1a2', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 4, 1798713118314143, 'LIZARD', 'PAPER', '23560f63731d39eb0bde956e66dbab02', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 5, 1798713118346841, 'ROCK', 'ROCK', 'aaaa1852230c0e758919262b70be082d', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 6, 1798713118381607, 'SPOCK', 'PAPER', '5c3a5e7036d4d97829fcecee49e9c6df', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 7, 1798713118428159, 'PAPER', 'ROCK', '9cc361990c51b7c79213091ba65ed3eb', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 8, 1798713118467239, 'LIZARD', 'PAPER', '68b9f559d941ea6cea4b865a161ac756', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 9, 1798713118503431, 'PAPER', 'ROCK', 'bf8ffbac6e21b421a67836f66b388439', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 10, 1798713118538498, 'SPOCK', 'PAPER', '2b87da49a2b3dd5bbb6f78eff6139ee3', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 11, 1798713118574887, 'ROCK', 'ROCK', '53570d2c0b1debca80fc18e84cd9d310', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 12, 1798713118610590, 'LIZARD', 'PAPER', '9fe470ea732272b9362ef1bc7efe095b', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 13, 1798713118651613, 'SCISSORS', 'ROCK', 'd17de2de1f24c3229e516f95201d5060', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 14, 1798713118686530, 'LIZARD', 'PAPER', '535716447578fd0ee9dc831756a8c52a', NULL, NULL);
INSERT INTO public.rounds VALUES ('m083hb1ja4y3zw7mw6dt', 15, 1798713118724886, 'SCISSORS', 'ROCK', 'bdb39db4a36762dc5c949ca99a91cc51', NULL, NULL);
INSERT INTO public.rounds VALUES ('x6ch2hw1pjzy2ywshkh3', 1, 1798713118825822, 'PAPER', 'LIZARD', '40cf73ab7d7ce0b78fd52f23a57f9a3a', NULL, NULL);
INSERT INTO public.rounds VALUES ('x6ch2hw1pjzy2ywshkh3', 2, 1798713118852838, 'LIZARD', 'PAPER', '0376de1b25bf89195b109d413855b636', NULL, NULL);
INSERT INTO public.rounds VALUES ('x6ch2hw1pjzy2ywshkh3', 3, 1798713118879225, 'PAPER', 'ROCK', '1bb1cae49b6ae98237b1cf194204729f', NULL, NULL);
INSERT INTO public.rounds VALUES ('x6ch2hw1pjzy2ywshkh3', 4, 1798713118905430, 'LIZARD', 'PAPER', '7e0ad44e45083c51d8e346a07388357b', NULL, NULL);
INSERT INTO public.rounds VALUES ('x6ch2hw1pjzy2ywshkh3', 5, 1798713118932180, 'PAPER', 'ROCK', '5b10b3481965a1732b7d8a386a55829a', NULL, NULL);
INSERT INTO public.rounds VALUES ('x6ch2hw1pjzy2ywshkh3', 6, 1798713118959706, 'LIZARD', 'PAPER', 'f4f3de20ee58f1433cc8304fcc3848fe', NULL, NULL);
INSERT INTO public.rounds VALUES ('x6ch2hw1pjzy2ywshkh3', 7, 1798713118985111, 'SCISSORS', 'ROCK', '07f5d2e20173fe988b22659ad8ed04bb', NULL, NULL);
INSERT INTO public.rounds VALUES ('4a4deyv8tnn2n359c5ss', 1, 1798713119043213, 'PAPER', 'LIZARD', '05a662869b619e4dfd3eed9c474f904a', NULL, NULL);
INSERT INTO public.rounds VALUES ('4a4deyv8tnn2n359c5ss', 2, 1798713119069740, 'PAPER', 'PAPER', '38b328550eac3fd78216db3637744738', NULL, NULL);
INSERT INTO public.rounds VALUES ('4a4deyv8tnn2n359c5ss', 3, 1798713119095970, 'PAPER', 'ROCK', 'fbd1fcd286be276c4b7671de657675b7', NULL, NULL);
INSERT INTO public.rounds VALUES ('4a4deyv8tnn2n359c5ss', 4, 1798713119124789, 'LIZARD', 'PAPER', '715df29ec2dece5a55c918c159c2f468', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 2, 1798713119195204, 'SPOCK', 'LIZARD', 'eb8a93785e9768bea943e0f9530bb495', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 3, 1798713119220660, 'PAPER', 'ROCK', '7b1295a69fb3d3ea94df06332c39e803', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 4, 1798713119246753, 'SPOCK', 'SCISSORS', '267f77c0bac5c5a45a8ef12c719b501c', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 5, 1798713119271972, 'SPOCK', 'SPOCK', '3709d4d5c6978906d02acd9e62365384', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 6, 1798713119296519, 'SPOCK', 'PAPER', 'de889357f63641a11d63d214264163db', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 7, 1798713119320965, 'ROCK', 'LIZARD', 'eabed651d790775a4e42bef24a0b392f', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 8, 1798713119345633, 'SPOCK', 'ROCK', 'eba7c0e26743af806a3dbd5320a1d329', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 9, 1798713119369124, 'ROCK', 'SCISSORS', '65f98408e1bec4244507b4ed5241a1ac', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 10, 1798713119393385, 'SCISSORS', 'SPOCK', 'aa17395c6bf7184abc18ade13fd5b843', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 11, 1798713119415748, 'PAPER', 'PAPER', '52b095bc3ed5bf9ba8136f5e856080d4', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 12, 1798713119438126, 'SCISSORS', 'LIZARD', 'e64a6a32dd24f3648db85eef8ccca9c7', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 13, 1798713119460873, 'SCISSORS', 'ROCK', 'd45d2694e8e996fc85243b765a13ee84', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 14, 1798713119485542, 'SPOCK', 'SCISSORS', 'e9e1912881a5ff3096dad253027d57fe', NULL, NULL);
INSERT INTO public.rounds VALUES ('fxspbr1nde4qrbtbkpby', 15, 1798713119511988, 'ROCK', 'SPOCK', 'f0168c8e8806a399c3e8d04a7c732e91', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 1, 1798713119593080, 'ROCK', 'LIZARD', 'f1d760724dc633d1198ff97cd387e162', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 2, 1798713119617420, 'SPOCK', 'PAPER', '37cbdd8d15bad5743884defb0883ffcf', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 3, 1798713119642686, 'PAPER', 'ROCK', 'e41039a00aa66c1f40fd00a63d66e30b', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 4, 1798713119668035, 'LIZARD', 'PAPER', 'f7e7882740901d61f10c538b7c2cf6ee', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 5, 1798713119693789, 'ROCK', 'ROCK', '1033e7b1d769c08f82ae316df031811a', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 6, 1798713119719965, 'SPOCK', 'PAPER', '8ead2fa2bfe3bd1da1c759fd659bdb0b', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 7, 1798713119744645, 'PAPER', 'ROCK', '0bc3278d37f0be035df12f07f465a505', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 8, 1798713119766497, 'LIZARD', 'PAPER', '912fa3d51f958ff594cd687449e096d1', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 9, 1798713119791494, 'PAPER', 'ROCK', '43f6c397c84628349a903f4932df7ff9', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 10, 1798713119816078, 'SPOCK', 'PAPER', '7989b0c5e51d809efaba567eda529b7e', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 11, 1798713119841058, 'ROCK', 'ROCK', '167f2a0e99c99a965af0a24e0ff9020b', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 12, 1798713119866081, 'LIZARD', 'PAPER', '8545c8093432c6230b4d03178f6cd387', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 13, 1798713119891326, 'SCISSORS', 'ROCK', '798017f40e41d6729ddf93b447cb9757', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 14, 1798713119917276, 'LIZARD', 'PAPER', 'ff52c8ff131f703f79906f293bef5c8b', NULL, NULL);
INSERT INTO public.rounds VALUES ('87zf07cpp1zc3jmgcfeq', 15, 1798713119943312, 'SCISSORS', 'ROCK', 'ecf4b7c62d5c8d0cd83d6ade59b0e4b7', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 1, 1798713120009976, 'ROCK', 'SPOCK', '9f919c2e76b6e0c5862fd2d1afb874cf', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 2, 1798713120037222, 'SPOCK', 'SPOCK', 'b3b98b50420ce6cb17cbf9a64bfc635b', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 3, 1798713120061826, 'ROCK', 'SPOCK', 'fd25692ebdf0a177c5d09b491495b5ab', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 4, 1798713120086660, 'LIZARD', 'SPOCK', '8c1f6d71eefc267af44f3107220cefd0', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 5, 1798713120112924, 'PAPER', 'SPOCK', 'baa9064c7c2380dc269ba18f2f23f34d', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 6, 1798713120136664, 'LIZARD', 'SPOCK', '4da48e9565d1aed4e8b5e0cfedbcaf50', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 7, 1798713120161887, 'PAPER', 'SPOCK', 'd7a18fc4ff6fea738a036040bc7c8c64', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 8, 1798713120186448, 'LIZARD', 'SPOCK', 'd83825bd15ded57e75ed0bd1c7a213f5', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 9, 1798713120209964, 'PAPER', 'SPOCK', '94e996beb4fcf991e6f7d3a3bb402bda', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 10, 1798713120236505, 'LIZARD', 'SPOCK', '24ba4f35802ec46195ef541d9f3731cc', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 11, 1798713120261871, 'PAPER', 'SPOCK', '17576cb1435063588a99aed2147e8007', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 12, 1798713120286222, 'LIZARD', 'SPOCK', 'd69a8750c64586055929aba0677f1e39', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 13, 1798713120312608, 'PAPER', 'SPOCK', 'a1308f25b38a4317e8218d19343831ec', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 14, 1798713120337302, 'LIZARD', 'SPOCK', '09ac518278e627f161b607b75546ac2f', NULL, NULL);
INSERT INTO public.rounds VALUES ('cfp18vt2mk8mc51m3551', 15, 1798713120361161, 'PAPER', 'SPOCK', 'fd98a8be1cffa00bdbcd803175c05726', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 1, 1798713120444643, 'ROCK', 'PAPER', '03287359d1c3628f11fa0f25d7ed28d4', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 2, 1798713120469694, 'SPOCK', 'LIZARD', '692b707c4aee080e7318ffd927bb3e49', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 3, 1798713120495380, 'PAPER', 'ROCK', 'accaace24f06cbc7bd419b37174353f7', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 4, 1798713120523615, 'SCISSORS', 'SCISSORS', '9f5f543aeb0b235f279c98e442d43e6b', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 5, 1798713120549502, 'ROCK', 'SPOCK', '387c7e943473e009962add27f898c577', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 6, 1798713120575637, 'SPOCK', 'PAPER', '7f5c8440f4134808735a391a6042ac43', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 7, 1798713120604227, 'ROCK', 'LIZARD', '7caa85b4dbf03764b7f9a409758de032', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 8, 1798713120630369, 'ROCK', 'ROCK', 'ef0c0952d482f306b695a6ecce11f79a', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 9, 1798713120656564, 'PAPER', 'SCISSORS', '85e7f19a0800f646c60fd585afcd2555', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 10, 1798713120681791, 'SCISSORS', 'SPOCK', 'df763d81cf12384e89b61650cb315250', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 11, 1798713120706437, 'SCISSORS', 'PAPER', 'ce6b270f45a872be1212e905358c1d11', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 12, 1798713120732399, 'LIZARD', 'LIZARD', 'd6c9d354b8cc9bf45138f24359ef3027', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 13, 1798713120757632, 'SCISSORS', 'ROCK', '610d7967a74af2a9d544602cbe3f3199', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 14, 1798713120779048, 'LIZARD', 'SCISSORS', '2609e1dd82f4ab3ad9e2a4b0c7f40efb', NULL, NULL);
INSERT INTO public.rounds VALUES ('85av1ebqwb5r0zbptf3g', 15, 1798713120800045, 'PAPER', 'SPOCK', '3556a78acc33d933bf32740f8fdaa0a1', NULL, NULL);
INSERT INTO public.rounds VALUES ('ncmv8pe70y3dyf3ffhtb', 1, 1798713121090245, 'ROCK', 'ROCK', 'f8e5aef29eb485b07046ea77b6123888', NULL, NULL);
INSERT INTO public.rounds VALUES ('ncmv8pe70y3dyf3ffhtb', 2, 1798713121097811, 'PAPER', 'PAPER', 'd29198818fd23aecb776e48b54824472', NULL, NULL);
INSERT INTO public.rounds VALUES ('ncmv8pe70y3dyf3ffhtb', 3, 1798713121103776, 'SCISSORS', 'SCISSORS', '464e278238ce7a198ab6785040717eef', NULL, NULL);
INSERT INTO public.rounds VALUES ('ncmv8pe70y3dyf3ffhtb', 4, 1798713121108776, 'LIZARD', 'LIZARD', '0bb939f59f184999baf197a6143ec244', NULL, NULL);
INSERT INTO public.rounds VALUES ('te1e1xnhmx87kapk8rea', 1, 1798713121386839, 'ROCK', 'ROCK', '270e1610074f3a173256f2e1561eaa39', NULL, NULL);
INSERT INTO public.rounds VALUES ('te1e1xnhmx87kapk8rea', 2, 1798713121403262, 'PAPER', 'ROCK', '8936e99201cea4c79677b4dd1043f7b0', NULL, NULL);

INSERT INTO public.write_checks VALUES (1);

ALTER TABLE ONLY public.browsers
    ADD CONSTRAINT browsers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.circle_members
    ADD CONSTRAINT circle_members_pkey PRIMARY KEY (circle_id, number);

ALTER TABLE ONLY public.circles
    ADD CONSTRAINT circles_pkey PRIMARY KEY (id);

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

ALTER TABLE ONLY public.recovery_links
    ADD CONSTRAINT recovery_links_pkey PRIMARY KEY (token_hash);

ALTER TABLE ONLY public.room_bans
    ADD CONSTRAINT room_bans_pkey PRIMARY KEY (player_id, code);

ALTER TABLE ONLY public.room_games
    ADD CONSTRAINT room_games_pkey PRIMARY KEY (code, game);

ALTER TABLE ONLY public.room_places
    ADD CONSTRAINT room_places_pkey PRIMARY KEY (code, number);

ALTER TABLE ONLY public.room_throws
    ADD CONSTRAINT room_throws_pkey PRIMARY KEY (code, game, round, number);

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (match_id, number);

CREATE INDEX browsers_by_player ON public.browsers USING btree (player_id);

CREATE INDEX circles_by_namer ON public.circles USING btree (named_by);

CREATE UNIQUE INDEX circles_by_player ON public.circle_members USING btree (player_id, circle_id);

CREATE INDEX duels_by_host ON public.matches USING btree (host_id, created_at) WHERE (opponent IS NULL);

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);

CREATE INDEX latest_newcomers ON public.newcomers USING btree (variant, started_at);

CREATE INDEX listed_duels_by_match ON public.listed_duels USING btree (match_id);

CREATE INDEX matches_by_guest ON public.matches USING btree (guest_id, created_at) WHERE (guest_id IS NOT NULL);

CREATE INDEX matches_by_host ON public.matches USING btree (host_id, created_at);

CREATE UNIQUE INDEX places_by_player ON public.room_places USING btree (player_id, code);

CREATE INDEX players_to_review ON public.players USING btree (review_at) WHERE (review_at IS NOT NULL);

CREATE INDEX puzzle_matches ON public.matches USING btree (host_id, created_at) WHERE (mode = 'DAILY'::text);

CREATE INDEX puzzle_results ON public.puzzle_tries USING btree (day, named, wins) WHERE (named IS NOT NULL);

CREATE INDEX recovery_links_by_player ON public.recovery_links USING btree (player_id);

CREATE INDEX room_bans_by_room ON public.room_bans USING btree (code);

CREATE INDEX room_games_by_asker ON public.room_games USING btree (asked_by);

CREATE INDEX room_games_by_picked ON public.room_games USING btree (picked_id);

CREATE INDEX rooms_by_asker ON public.rooms USING btree (asked_by);

CREATE INDEX rooms_by_deadline ON public.rooms USING btree (deadline) WHERE (deadline IS NOT NULL);

CREATE INDEX rooms_by_host ON public.rooms USING btree (host_id);

CREATE INDEX rooms_by_use ON public.rooms USING btree (used_at);

CREATE INDEX solo_matches ON public.matches USING btree (host_id, variant, created_at) WHERE (opponent IS NOT NULL);

CREATE INDEX unjoined_invites ON public.matches USING btree (created_at) WHERE ((mode = 'DUEL'::text) AND (guest_id IS NULL));

ALTER TABLE ONLY public.circle_members
    ADD CONSTRAINT circle_members_circle_id_fkey FOREIGN KEY (circle_id) REFERENCES public.circles(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.circle_members
    ADD CONSTRAINT circle_members_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.circles
    ADD CONSTRAINT circles_named_by_fkey FOREIGN KEY (named_by) REFERENCES public.players(id) ON DELETE SET NULL;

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

ALTER TABLE ONLY public.recovery_links
    ADD CONSTRAINT recovery_links_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.room_bans
    ADD CONSTRAINT room_bans_code_fkey FOREIGN KEY (code) REFERENCES public.rooms(code) ON DELETE CASCADE;

ALTER TABLE ONLY public.room_bans
    ADD CONSTRAINT room_bans_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.room_games
    ADD CONSTRAINT room_games_asked_by_fkey FOREIGN KEY (asked_by) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.room_games
    ADD CONSTRAINT room_games_code_fkey FOREIGN KEY (code) REFERENCES public.rooms(code) ON DELETE CASCADE;

ALTER TABLE ONLY public.room_games
    ADD CONSTRAINT room_games_picked_id_fkey FOREIGN KEY (picked_id) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.room_places
    ADD CONSTRAINT room_places_code_fkey FOREIGN KEY (code) REFERENCES public.rooms(code) ON DELETE CASCADE;

ALTER TABLE ONLY public.room_places
    ADD CONSTRAINT room_places_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.room_throws
    ADD CONSTRAINT room_throws_code_fkey FOREIGN KEY (code) REFERENCES public.rooms(code) ON DELETE CASCADE;

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_asked_by_fkey FOREIGN KEY (asked_by) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
