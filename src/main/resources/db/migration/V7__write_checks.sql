-- One row, which the readiness probe writes to.
create table write_checks (made bigint not null);

insert into write_checks (made) values (0);
