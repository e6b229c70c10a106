package rpsls.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.support.StorageTest;

class DurabilityTest extends StorageTest {

    private static final String SQLITE_FULL = "2";

    @Autowired
    TransactionTemplate transactions;

    @Autowired
    Database database;

    @Test
    void aCommitIsSyncedWhateverTheDatabaseWouldDoByItself() {
        if (ON_POSTGRES) {
            postgres.database()
                    .sql("alter role rpsls set synchronous_commit = off")
                    .update();
            database.getHikariPoolMXBean().softEvictConnections();
            await().until(() -> setting().equals("off"));
        }

        String inTransaction = transactions.execute(transaction -> setting());

        assertThat(inTransaction).isEqualTo(ON_POSTGRES ? "on" : SQLITE_FULL);
    }

    @AfterEach
    void restoreTheDefault() {
        if (ON_POSTGRES) {
            postgres.database().sql("alter role rpsls reset synchronous_commit").update();
        }
    }

    private String setting() {
        return jdbc.sql(ON_POSTGRES ? "show synchronous_commit" : "pragma synchronous")
                .query(String.class)
                .single();
    }
}
