-- When a match that is over had its last round, so that the matches played last are found whenever they began. It is
-- null while the match can have more rounds, so only a match's final throw touches these indexes.
alter table matches add column final_round_at bigint;

update matches
set final_round_at = coalesce((select played_at from rounds where match_id = matches.id and number = matches.rounds), created_at)
where status not in ('INVITING', 'PLAYING');

create index last_played_by_host on matches (host_id, final_round_at);
create index last_played_by_guest on matches (guest_id, final_round_at) where guest_id is not null;
create index last_played_solo on matches (host_id, variant, final_round_at) where mode = 'SOLO';

-- How many other players have become part of this one. A session that holds what it learnt of their rounds goes by it.
alter table players add column merges integer not null default 0;

-- When a browser was last used; null if that was before this migration. A browser is listed once it has made a link.
alter table browsers add column used_at bigint;

insert into browsers (id, player_id)
select player_id, player_id from (select player_id from recovery_links union select player_id from device_links) makers
where player_id not in (select player_id from browsers) and player_id not in (select id from browsers);

-- One row, which counts the times that any browser has become another player. Each node watches it.
create table browser_changes (made bigint not null);

insert into browser_changes (made) values (0);
