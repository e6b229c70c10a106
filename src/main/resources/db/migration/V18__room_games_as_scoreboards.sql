-- A room's game moves into its own row, in the format that rpsls.room.ScoreboardColumns reads.
alter table rooms add column maker_id text references players (id) on delete set null;
alter table rooms add column note text not null default 'NONE';
alter table rooms add column entrants text not null default '';
alter table rooms add column standings text not null default '';
alter table rooms add column picked text not null default '';
alter table rooms rename column teams to team_count;
alter table rooms add column teams text not null default '';
alter table rooms rename column drawn to at_random;
alter table rooms rename column places_given to numbers_given;

create index rooms_by_maker on rooms (maker_id);

update rooms set maker_id = host_id, note = case when cancelled = 1 and stage = 'LOBBY' then 'CANCELLED' else 'NONE' end;

update rooms set entrants = listed.items
from (
    select code, string_agg(
        number
        || ' ' || case when standing = 'LEFT_OUT' and was_picked = 1 then 'SITS_OUT' else standing end
        || ' ' || lot || ' ' || points || ' ' || case when player_id is null then 'true' else 'false' end
        || coalesce(' ' || last_round || ' ' || last_weapon || ' ' || beat || ' ' || lost_to
            || ' ' || case when drawn then 'true' else 'false' end, ''),
        ',' order by number) as items
    from (select *, row_number() over (partition by code order by random()) - 1 as lot from room_places) drawn_lots
    group by code) listed
where listed.code = rooms.code;

update rooms set standings = listed.items
from (
    select code, string_agg(
        place || ' ' || number || ' ' || points || ' ' || case when by_lot = 1 then 'true' else 'false' end,
        ',' order by place, number) as items
    from room_places where place is not null group by code) listed
where listed.code = rooms.code;

-- Places were dealt back and forth.
update rooms set teams = listed.items
from (
    select code, string_agg(numbers, ',' order by team) as items
    from (
        select code, team, string_agg(cast(number as text), ' ' order by place) as numbers
        from (
            select p.code, number, place,
                case when (place - 1) % (2 * team_count) < team_count then (place - 1) % (2 * team_count)
                    else 2 * team_count - 1 - (place - 1) % (2 * team_count) end as team
            from room_places p join rooms r on r.code = p.code where team_count > 0 and place is not null) dealt
        group by code, team) each_team
    group by code) listed
where listed.code = rooms.code;

update rooms set picked = listed.items
from (
    select code, string_agg(cast(number as text), ',' order by last_game) as items
    from (
        select code, number,
            coalesce((select max(game) from room_games g
                where g.code = p.code and g.number = p.number and g.goal <> 'POINTS'), 0) as last_game
        from room_places p where was_picked = 1) each_pick
    group by code) listed
where listed.code = rooms.code;

alter table rooms drop column team_count;
alter table rooms drop column cancelled;
alter table rooms drop column players;
alter table rooms drop column still_in;

-- The player behind each number. The row outlasts their leaving, so that they come back as who they were.
create table room_members (
    code      text    not null references rooms (code) on delete cascade,
    number    integer not null,
    player_id text    not null references players (id) on delete cascade,
    name      text,
    numbered  boolean not null,                -- whether the name needs the number to tell it from another
    seen_at   bigint  not null,
    primary key (code, number)
);

create unique index room_members_by_player on room_members (player_id, code);

insert into room_members (code, number, player_id, name, numbered, seen_at)
select code, number, player_id, name, numbered, seen_at from room_places where player_id is not null;

-- The throws of the open round.
create table room_hidden_throws (
    code   text    not null references rooms (code) on delete cascade,
    number integer not null,
    weapon text    not null,
    primary key (code, number)
);

insert into room_hidden_throws (code, number, weapon)
select p.code, number, weapon from room_places p join rooms r on r.code = p.code
where weapon is not null and stage = 'PLAYING';

-- A revealed throw keeps the name that it was made under, and no past game keeps the name of someone who was removed.
alter table room_throws rename column drawn to at_random;
alter table room_throws add column name text;

update room_throws set name = m.name from room_members m where m.code = room_throws.code and m.number = room_throws.number;
update room_games set name = null where (code, picked_id) in (select code, player_id from room_bans);

drop table room_places;
