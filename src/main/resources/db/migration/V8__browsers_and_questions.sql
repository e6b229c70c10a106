-- A player who has any row in browsers has one for each of their browsers, the first included. A player who began by
-- being signed out has a longer id, which is no browser's.
delete from browsers where length(id) > 64;

insert into browsers (id, player_id)
select distinct player_id, player_id from browsers
where length(player_id) = 64 and player_id not in (select id from browsers);

-- Who typed a room's question. It goes when they are forgotten, whoever is the host by then.
alter table rooms add column asked_by text references players (id) on delete set null;

create index rooms_by_asker on rooms (asked_by);

update rooms set asked_by = host_id;

-- What was left behind by players who are no more.
update rooms set question = '' where host_id is null;
update room_places set name = null where player_id is null;
