alter table puzzle_tries add column late integer not null default 0; -- 1 if it was begun after its day
alter table puzzle_tries add column wins_to_beat integer;            -- the score of a friend's shared result
alter table puzzle_tries add column losses_to_beat integer;

-- So that a week of someone's puzzles is found without reading the rest.
drop index puzzle_matches;
create index puzzle_matches on matches (host_id, created_at) where mode = 'DAILY';

-- A circle's link is its id and its secret. Only the secret is ever replaced, so members' bookmarks keep working.
create table circles (
    id            text    not null primary key,
    secret        text    not null,
    name          text,
    named_by      text references players (id) on delete set null,
    numbers_given integer not null
);

create index circles_by_namer on circles (named_by);

-- The member with the lowest number looks after the circle.
create table circle_members (
    circle_id text    not null references circles (id) on delete cascade,
    number    integer not null,
    player_id text    not null references players (id) on delete cascade,
    primary key (circle_id, number)
);

create unique index circles_by_player on circle_members (player_id, circle_id);

-- A player has one at most, but keeps both when two browsers that each had one are linked.
create table recovery_links (
    token_hash text not null primary key,
    player_id  text not null references players (id) on delete cascade
);

create index recovery_links_by_player on recovery_links (player_id);

alter table players add column recovery_offered integer not null default 0;
