-- Before version 2, linking two browsers that had each finished a day's puzzle left both tries as completed.
update matches set status = 'COMPLETED' where mode = 'DAILY' and status = 'ABANDONED' and rounds = 15;
