-- A match for each habit that version 2 gave the Creature, with the habit's name as its id.
insert into matches (id, version, created_at, variant, format, opponent, habit, status, rounds, host_wins, guest_wins,
                     series_host, series_guest)
select column1, 0, 0, 'LIZARD_SPOCK', 'ENDLESS', 'HABIT', column1, 'PLAYING', 0, 0, 0, 0, 0
from (values ('CYCLES'), ('CYCLES_BACKWARDS'), ('REPEATS'), ('COPIES_YOU'), ('BEATS_YOUR_LAST'), ('LOSES_TO_YOUR_LAST'),
             ('STAYS_AFTER_A_WIN'), ('STAYS_UNLESS_BEATEN'), ('COPIES_WHAT_WON')) as habits;
