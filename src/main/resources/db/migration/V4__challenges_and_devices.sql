alter table matches add column throws_ahead text;         -- the sender's weapons, in a challenge
alter table matches add column locked_at bigint;          -- when a duel's pending move was made
alter table matches add column ended_by text;             -- the seat that has ended a duel early
alter table matches add column undo_until bigint;         -- and until when it can take that back
alter table matches add column rematch_offered_at bigint;

-- The duels that a player may want to hear of, so that finding them does not mean reading all that they have played.
create table listed_duels (
    player_id   text    not null references players (id) on delete cascade,
    match_id    text    not null references matches (id) on delete cascade,
    ending_seen boolean not null,
    primary key (player_id, match_id)
);

create index listed_duels_by_match on listed_duels (match_id);

insert into listed_duels (player_id, match_id, ending_seen)
select p.id, m.id, false from matches m join players p on p.id in (m.host_id, m.guest_id)
where m.mode = 'DUEL' and m.status in ('INVITING', 'PLAYING');

-- One row: when a node last started, or last could not reach the database.
create table last_outage (ended_at bigint not null);

insert into last_outage (ended_at) values (0);

-- A browser that is not the player of its own cookie, because it was linked to another or was signed out.
create table browsers (
    id        text not null primary key, -- SHA-256 of the cookie
    player_id text not null
);

create index browsers_by_player on browsers (player_id);

create table device_links (
    player_id  text   not null primary key references players (id) on delete cascade,
    token_hash text   not null unique,
    expires_at bigint not null
);
