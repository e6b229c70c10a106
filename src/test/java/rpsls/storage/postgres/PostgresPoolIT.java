package rpsls.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;

import java.sql.Connection;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.storage.ChangeListeners;
import rpsls.storage.Sql;
import rpsls.storage.Transactions;
import rpsls.support.PgBouncer;
import rpsls.support.PostgresServer;

/** What a node does where it cannot listen for the others' notices. */
class PostgresPoolIT {

    @Test
    void noticesThatAPoolerHandsToTheWrongConnectionDoNotPileUp() throws Exception {
        try (PostgresServer postgres = new PostgresServer();
                PgBouncer pooler = new PgBouncer(postgres, 1);
                PostgresPool pool = poolOfOne(pooler.url())) {
            try (Connection listener = pool.unpooledConnection();
                    Statement statement = listener.createStatement()) {
                statement.execute("listen news");
            }
            JdbcClient jdbc = JdbcClient.create(pool);
            TransactionTemplate transaction = new TransactionTemplate(new Transactions(pool));

            for (int sent = 0; sent < 20; sent++) {
                transaction.executeWithoutResult(
                        status -> jdbc.sql("notify news").update());
            }

            try (Connection connection = pool.getConnection()) {
                assertThat(connection.unwrap(PGConnection.class).getNotifications())
                        .hasSize(1);
            }
        }
    }

    @Test
    void withNoConnectionToSpareForListeningPagesStillReadAgain() throws Exception {
        try (PostgresServer postgres = new PostgresServer()) {
            postgres.addOwner("app", "secret");
            try (PostgresPool pool = poolOfOne(postgres.url("app").replace("user=rpsls", "user=app&password=secret"))) {
                pool.getConnection().close();
                postgres.database().sql("alter user app connection limit 1").update();
                ChangeListeners listeners = mock(ChangeListeners.class);

                try (PostgresNotifier notifier =
                        new PostgresNotifier(pool, new Sql(JdbcClient.create(pool)), listeners)) {
                    notifier.start();

                    verify(listeners, timeout(20_000).atLeast(2)).tellAll();
                }
            }
        }
    }

    private static PostgresPool poolOfOne(String url) {
        DataSourceProperties settings = new DataSourceProperties();
        settings.setUrl(url);
        PostgresPool pool = new PostgresPool(settings);
        pool.setMaximumPoolSize(1);
        return pool;
    }
}
