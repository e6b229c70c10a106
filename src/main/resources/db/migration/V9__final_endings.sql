-- A duel's ending is asked about and is then final. One that was stored stands.
alter table matches drop column ended_by;
alter table matches drop column undo_until;

-- So that the sweep finds the invites that nobody took up without reading every match.
create index unjoined_invites on matches (created_at) where mode = 'DUEL' and guest_id is null;
