-- The Creature's habits and the puzzles' are stored in one language. A puzzle's two-part habits were written in it already.

update matches set habit = case habit
    when 'CYCLES' then 'AFTER_OWN'
    when 'CYCLES_BACKWARDS' then 'BEFORE_OWN'
    when 'REPEATS' then 'OWN'
    when 'COPIES_YOU' then 'YOURS'
    when 'BEATS_YOUR_LAST' then 'BEATS_YOURS'
    when 'LOSES_TO_YOUR_LAST' then 'LOSES_TO_YOURS'
    when 'STAYS_AFTER_A_WIN' then 'AFTER_WIN OWN AFTER_OWN'
    when 'STAYS_UNLESS_BEATEN' then 'AFTER_LOSS BEFORE_OWN OWN'
    when 'COPIES_WHAT_WON' then 'WINNER'
    end
where opponent = 'HABIT';

-- 'ALWAYS ROCK ROCK' becomes 'ROCK'.
update puzzles set habit = substr(habit, 8, (length(habit) - 8) / 2) where habit like 'ALWAYS %';
update puzzle_tries set guess = substr(guess, 8, (length(guess) - 8) / 2) where guess like 'ALWAYS %';

-- The host's wins in a row. Only five in a row goes by it, so it is not worked out for earlier matches.
alter table matches add column run integer not null default 0;

-- A try at a rival belongs to the host of its match, and so is merged and forgotten with it.
create table ladder_tries (
    match_id text    not null primary key references matches (id) on delete cascade,
    rival    text    not null,
    habit    text    not null,
    opening  text    not null,
    hinted   integer not null default 0 -- 1 once its hint has been shown
);

create index ladder_matches on matches (host_id) where mode = 'LADDER';
