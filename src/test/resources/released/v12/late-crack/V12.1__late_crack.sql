-- Each try under way had its first throw on its own day, and the rest two days later.
update rounds set played_at = played_at + 172800000000
where number > 1 and match_id in (select id from matches where mode = 'DAILY' and status = 'PLAYING');
