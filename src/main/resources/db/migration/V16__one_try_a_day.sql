-- A player has one try at a day. When two linked browsers each had one, the second is dropped: it has no player here, and
-- counts nowhere. Its match stays the player's, with all of its rounds.
alter table puzzle_tries add column player_id text references players (id) on delete cascade;

-- The try that is kept is the one that pages showed: one played out on time, then one with a guess, then the further, then
-- the earlier.
update puzzle_tries set player_id = ranked.host_id
from (
    select m.id, m.host_id,
           row_number() over (partition by m.host_id, t.day order by
               case when m.rounds = 15 and t.late = 0 then 0 else 1 end,
               case when t.guess is null then 1 else 0 end,
               m.rounds desc, m.created_at, m.id) as preference
    from puzzle_tries t join matches m on m.id = t.match_id
    where m.status <> 'ABANDONED') ranked
where ranked.id = puzzle_tries.match_id and ranked.preference = 1;

update matches set status = 'ABANDONED'
where status <> 'ABANDONED' and id in (select match_id from puzzle_tries where player_id is null);

create unique index tries_by_player on puzzle_tries (player_id, day);

-- Tries are now found by the index above.
drop index puzzle_matches;
