-- The chance that the Mind Reader gave each weapon. It is sealed with the pending move, then kept with the round.
alter table matches add column forecast text;
alter table rounds add column forecast text;

-- When each player first threw against the computer, so that the latest can be found without reading every match.
create table newcomers (
    player_id  text   not null references players (id) on delete cascade,
    variant    text   not null,
    started_at bigint not null,
    primary key (player_id, variant)
);

create index latest_newcomers on newcomers (variant, started_at);

insert into newcomers (player_id, variant, started_at)
select host_id, variant, min(created_at) from matches
where mode = 'SOLO' and rounds > 0 and host_id in (select id from players)
group by host_id, variant;
