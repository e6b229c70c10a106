create table rooms (
    code         text    not null primary key,
    host_id      text references players (id) on delete set null,
    host_seen_at bigint  not null,
    used_at      bigint  not null,
    goal         text    not null,
    variant      text    not null,
    question     text    not null,
    stage        text    not null,
    game         integer not null,            -- counted from 1
    rounds       integer not null,            -- revealed in this game
    players      integer not null,            -- in this game; kept here so that no phone has to count 100 places
    still_in     integer not null,
    last_throws  text    not null,            -- how many threw each weapon in the last round, in the order of the buttons
    drawn        integer not null,            -- how many of those were made at random
    places_given integer not null
);

create index rooms_by_host on rooms (host_id);
create index rooms_by_use on rooms (used_at);

create table room_places (
    code        text    not null references rooms (code) on delete cascade,
    number      integer not null,
    player_id   text references players (id) on delete set null,
    name        text,
    numbered    boolean not null,             -- whether the name needs the number to tell it from another
    standing    text    not null,
    weapon      text,                         -- the hidden throw
    last_round  integer,                      -- the rest is of the last round that this place played
    last_weapon text,
    beat        integer,
    lost_to     integer,
    drawn       boolean,
    primary key (code, number)
);

create unique index places_by_player on room_places (player_id, code);
