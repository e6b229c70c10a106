-- Names as the earliest releases stored them: one with a tower of accents, and one with nothing to read.
update players set name = 'Bë̈̈̈̈̈̈̈̈n' where name = 'Ben';
update players set name = '...' where name = 'Cy';
update circles set name = 'Bë̈̈̈̈̈̈̈̈n' where name = 'The Family';
update room_places set name = 'Bë̈̈̈̈̈̈̈̈n' where name = 'Ben';
update room_places set name = '...' where name = 'Cy';
update room_games set name = 'Bë̈̈̈̈̈̈̈̈n' where name = 'Ben';
update room_games set name = '...' where name = 'Cy';
