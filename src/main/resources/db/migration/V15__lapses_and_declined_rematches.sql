-- When a node last reached the database, which tells how long an outage has lasted.
alter table last_outage add column in_reach_at bigint not null default 0;

update last_outage set in_reach_at = ${now};

alter table matches add column lapses_at bigint;                       -- of an invite, a challenge or an offer of a rematch
alter table matches add column lapsed boolean not null default false;  -- whether that has ended a challenge under way
alter table matches add column rematch_declined_by text;               -- the seat that turned the last offer down

-- An invite has a day and a challenge a week. A challenge that is under way has a week from the upgrade.
update matches set lapses_at = created_at + case when throws_ahead is null then 86400000000 else 604800000000 end
where mode = 'DUEL' and status = 'INVITING';

update matches set lapses_at = ${now} + 604800000000
where mode = 'DUEL' and status = 'PLAYING' and throws_ahead is not null;

-- An offer of a rematch has a day, and is stored only until it is answered.
update matches set rematch_offer = null where rematch_id is not null;

update matches set lapses_at = coalesce(rematch_offered_at, created_at) + 86400000000 where rematch_offer is not null;

alter table matches drop column rematch_offered_at;

create index matches_by_lapse on matches (lapses_at) where lapses_at is not null;

-- A duel whose ending has been seen is listed just while a rematch is on offer.
delete from listed_duels where exists (
    select 1 from matches m
    where m.id = match_id and (m.status = 'CANCELLED' or (ending_seen and m.rematch_offer is null)));

insert into listed_duels (player_id, match_id, ending_seen)
select p.id, m.id, true from matches m join players p on p.id in (m.host_id, m.guest_id)
where m.rematch_offer is not null
on conflict do nothing;
