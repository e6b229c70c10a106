alter table rooms add column length integer not null default 5;    -- the rounds of a points game
alter table rooms add column timer integer not null default 0;     -- seconds for a round; 0 for none
alter table rooms add column deadline bigint;                      -- when the timer reveals the open round
alter table rooms add column leaves_out_picked integer not null default 0;
alter table rooms add column locked integer not null default 0;
alter table rooms add column teams integer not null default 0;     -- how many the standings are dealt into
alter table rooms add column cancelled integer not null default 0; -- 1 in the lobby after a cancelled game

create index rooms_by_deadline on rooms (deadline) where deadline is not null;

alter table room_places add column points integer not null default 0;
alter table room_places add column place integer;                  -- in the standings, from 1
alter table room_places add column by_lot integer not null default 0;
alter table room_places add column was_picked integer not null default 0;
alter table room_places add column seen_at bigint not null default 0;

-- Those whom the host has removed.
create table room_bans (
    code      text not null references rooms (code) on delete cascade,
    player_id text not null references players (id) on delete cascade,
    primary key (player_id, code)
);

create index room_bans_by_room on room_bans (code);

-- A room's latest finished games.
create table room_games (
    code      text    not null references rooms (code) on delete cascade,
    game      integer not null,
    ended_at  bigint  not null,
    goal      text    not null,
    question  text    not null,
    asked_by  text references players (id) on delete set null,
    picked_id text references players (id) on delete set null,
    number    integer not null,                                    -- this and the rest are of the one picked
    name      text,
    numbered  boolean not null,
    primary key (code, game)
);

create index room_games_by_asker on room_games (asked_by);
create index room_games_by_picked on room_games (picked_id);

-- The revealed throws of the last finished game, and of one under way.
create table room_throws (
    code   text    not null references rooms (code) on delete cascade,
    game   integer not null,
    round  integer not null,
    number integer not null,
    weapon text    not null,
    net    integer not null,
    drawn  boolean not null,
    primary key (code, game, round, number)
);

-- A game that had already finished gets its standings and its entry. Arithmetic stands in for the lot.
update room_places set place = ranked.place, by_lot = case when ranked.tied > 1 then 1 else 0 end
from (
    select p.code, p.number,
        row_number() over (partition by p.code order by
            case when p.standing = 'IN' then p.last_round + 1 else p.last_round end * case when r.goal = 'WINNER' then -1 else 1 end,
            p.lost_to - p.beat, (p.number * 7919 + r.used_at) % 101) as place,
        count(*) over (partition by p.code, p.standing, p.last_round, p.beat - p.lost_to) as tied
    from room_places p join rooms r on r.code = p.code
    where r.stage = 'FINISHED' and p.standing <> 'NEXT') ranked
where ranked.code = room_places.code and ranked.number = room_places.number;

insert into room_games (code, game, ended_at, goal, question, asked_by, picked_id, number, name, numbered)
select r.code, r.game, r.used_at, r.goal, r.question, r.asked_by, p.player_id, p.number, p.name, p.numbered
from rooms r join room_places p on p.code = r.code where r.stage = 'FINISHED' and p.standing = 'IN';

update room_places set was_picked = 1 where (code, number) in (select code, number from room_games);
