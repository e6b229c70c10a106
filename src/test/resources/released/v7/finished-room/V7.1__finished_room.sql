-- Made up, in the released format: a room whose game had ended, which nobody left in the played data.
insert into rooms (code, host_id, host_seen_at, used_at, goal, variant, question, stage, game, rounds, players, still_in,
                   last_throws, drawn, places_given)
select 'AAAAAA', host_id, host_seen_at, used_at, 'LOSER', variant, 'Who washes up?', 'FINISHED', 1, 2, 4, 1, '1,1,0,0,0', 0, 5
from rooms;

insert into room_places (code, number, name, numbered, standing, last_round, last_weapon, beat, lost_to, drawn) values
    ('AAAAAA', 1, 'Amy', false, 'IN', 2, 'ROCK', 0, 1, false),
    ('AAAAAA', 2, 'Ben', false, 'OUT', 2, 'PAPER', 1, 0, false),
    ('AAAAAA', 3, 'Cy', false, 'OUT', 1, 'PAPER', 2, 0, false),
    ('AAAAAA', 4, null, false, 'OUT', 1, 'PAPER', 2, 0, false),
    ('AAAAAA', 5, null, false, 'NEXT', null, null, null, null, null);

-- The three friends have the first three places.
update room_places set player_id = (select player_id from room_places friend where friend.code <> 'AAAAAA' and friend.number = room_places.number)
where code = 'AAAAAA';
