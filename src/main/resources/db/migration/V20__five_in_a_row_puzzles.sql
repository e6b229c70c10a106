-- The puzzle is five in a row, and has no guess. A finished try holds its result: its kind, its rounds and its wins. So does
-- a friend's result that is to be beaten.
alter table puzzle_tries add column result text;
alter table puzzle_tries add column rounds integer;
alter table puzzle_tries add column result_to_beat text;
alter table puzzle_tries add column rounds_to_beat integer;

-- A try that has had its fifteen rounds keeps them. One that lacks its guess is finished, with the habit not named.
update puzzle_tries
set result = case when named = 1 then 'NAMED' else 'NOT_NAMED' end, rounds = 15, wins = m.host_wins
from matches m where m.id = puzzle_tries.match_id and m.rounds = 15;

update puzzle_tries set result_to_beat = 'NOT_NAMED', rounds_to_beat = 15 where wins_to_beat is not null;

drop index puzzle_results;
alter table puzzle_tries drop column guess;
alter table puzzle_tries drop column named;
alter table puzzle_tries drop column losses_to_beat;
create index puzzle_results on puzzle_tries (day, result) where result is not null;

-- A try under way plays on by the new rule. It has at most fourteen rounds, so five in a row can still be had.
create table rounds_under_way as
select r.match_id, r.number, r.played_at,
       case when r.host_weapon || ' ' || r.guest_weapon in (
           'ROCK SCISSORS', 'ROCK LIZARD', 'PAPER ROCK', 'PAPER SPOCK', 'SCISSORS PAPER', 'SCISSORS LIZARD',
           'LIZARD PAPER', 'LIZARD SPOCK', 'SPOCK ROCK', 'SPOCK SCISSORS') then 1 else 0 end as won
from rounds r join matches m on m.id = r.match_id
where m.mode = 'DAILY' and m.status = 'PLAYING';

update matches set format = 'FIVE_IN_A_ROW' where mode = 'DAILY' and status = 'PLAYING';

update matches set run = matches.rounds - unwon.latest
from (select match_id, max(number * (1 - won)) as latest from rounds_under_way group by match_id) unwon
where unwon.match_id = matches.id;

-- One that holds five in a row already was cracked at the first such. That is late from an hour after the end of its day.
update puzzle_tries
set result = 'CRACKED', rounds = crack.number, wins = m.host_wins,
    late = case when crack.played_at / 1000000 + utc_offset >= (day + 1) * cast(86400 as bigint) + 3600 then 1 else late end
from (
    select match_id, min(number) as number, min(played_at) as played_at
    from (
        select match_id, number, played_at, sum(won) over (partition by match_id order by number rows 4 preceding) as wins
        from rounds_under_way) fives
    where wins = 5 group by match_id) crack
join matches m on m.id = crack.match_id
where crack.match_id = puzzle_tries.match_id;

update matches
set status = 'CRACKED', pending_seat = null, pending_weapon = null, locked_at = null, salt = null,
    final_round_at = (select played_at from rounds where match_id = matches.id and number = matches.rounds)
where id in (select match_id from puzzle_tries where result = 'CRACKED');

drop table rounds_under_way;
