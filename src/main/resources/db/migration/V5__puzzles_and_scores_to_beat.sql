-- The rounds, wins and losses of the match that a solo player set out to beat.
alter table matches add column to_beat text;

-- Each day's habit is drawn when it is first asked for, so every node has the same one and the source does not tell it.
create table puzzles (
    day     integer not null primary key, -- days since 1970
    habit   text    not null,
    opening text    not null              -- its first weapon
);

-- One row, which is locked for a draw, so that two days cannot get one habit.
create table puzzle_draws (made integer not null);
insert into puzzle_draws (made) values (0);

-- A try belongs to the host of its match, and so is merged and forgotten with it.
create table puzzle_tries (
    match_id   text    not null primary key references matches (id) on delete cascade,
    day        integer not null references puzzles (day),
    utc_offset integer not null,          -- the player's, in seconds
    guess      text,
    named      integer,                   -- 1 if the guess was right
    wins       integer                    -- set with the guess
);

create index puzzle_results on puzzle_tries (day, named, wins) where named is not null;
create index puzzle_matches on matches (host_id) where mode = 'DAILY';
