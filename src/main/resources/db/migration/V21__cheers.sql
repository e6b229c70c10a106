-- The game, and the number of rounds revealed in it, when a fan last cheered.
alter table room_members add column cheered_game integer;
alter table room_members add column cheered_round integer;
