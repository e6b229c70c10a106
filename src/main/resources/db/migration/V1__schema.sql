-- One schema serves SQLite and PostgreSQL. Constants are stored by name, and times as microseconds since 1970 UTC.

create table players (
    id            text not null primary key, -- SHA-256 of the cookie
    name          text,
    color_scheme  text not null default 'SYSTEM',
    language      text,                      -- null follows the browser
    current_match text,                      -- the solo match that every tab shows
    review_at     bigint                     -- when to delete them unless they have thrown; null once they have
);

create index players_to_review on players (review_at) where review_at is not null;

create table matches (
    id             text    not null primary key,
    version        bigint  not null,
    created_at     bigint  not null,
    variant        text    not null,
    format         text    not null,
    host_id        text references players (id) on delete set null,
    guest_id       text references players (id) on delete set null,
    opponent       text,                     -- the kind of computer in the guest's seat
    habit          text,                     -- its secret, if it is a Creature of Habit
    status         text    not null,
    rounds         integer not null,
    host_wins      integer not null,
    guest_wins     integer not null,
    pending_seat   text,                     -- the first move of the open round
    pending_weapon text,
    salt           text,                     -- seals the computer's pending move
    expectation    text,                     -- what the Mind Reader expects of the open round, and why
    series_host    integer not null,         -- matches won earlier in a run of rematches
    series_guest   integer not null,
    rematch_offer  text,                     -- the seat that has offered one
    rematch_id     text
);

create index matches_by_host on matches (host_id, created_at);
create index solo_matches on matches (host_id, variant, created_at) where opponent is not null;
create index duels_by_host on matches (host_id, created_at) where opponent is null;
create index matches_by_guest on matches (guest_id, created_at) where guest_id is not null;

create table rounds (
    match_id     text    not null references matches (id) on delete cascade,
    number       integer not null,
    played_at    bigint  not null,
    host_weapon  text    not null,
    guest_weapon text    not null,
    salt         text,
    expectation  text,
    primary key (match_id, number)
);

create table presence (
    match_id text   not null references matches (id) on delete cascade,
    seat     text   not null,
    seen_at  bigint not null,
    primary key (match_id, seat)
);
