-- Each match names the way to play that it belongs to, so that a further way needs no change to the others' queries.

alter table matches add column mode text not null default 'SOLO';

update matches set mode = 'DUEL' where opponent is null;
