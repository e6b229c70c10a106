package rpsls.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.Driver;
import rpsls.storage.StartupProblem;

class PostgresUrlTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgres://app:hunter2@db/rpsls",
                "jdbc:postgresql://app:hunter2@db/rpsls",
                "jdbc:postgresql://app:hunter2@db:5432/rpsls",
                "jdbc:postgresql://app:hunter2?@db/rpsls",
                "jdbc:postgresql://app:12/hunter2?@db",
                "jdbc:postgresql://app:12/hunter2=@db",
                "jdbc:postgresql:app:hunter2@db",
                "jdbc:postgresql://app:hunter2/rpsls",
                "jdbc:postgresql://db/rpsls;password=hunter2",
                "jdbc:postgresql://db/rpsls?user=app;PWD=hunter2",
                "jdbc:postgresql://db/rpsls?user=app password=hunter2",
                "jdbc:postgresql://db:port/rpsls?password=hunter2",
                "jdbc:postgresql://db/rpsls?password=%hunter2"
            })
    void aUrlThatWouldBeQuotedWithItsPasswordIsRefusedUnquoted(String url) {
        assertThatThrownBy(() -> PostgresUrl.parse(url))
                .isInstanceOf(StartupProblem.class)
                .hasMessageStartingWith("spring.datasource.url")
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    @Test
    void passwordsAreTakenOutAndTheDriverReadsTheRestAsItWas() {
        String whole = "jdbc:postgresql://[::1]:5433,db/rpsls?password=hunter2%26@?&user=me@cloud&sslpassword=hunter3";

        PostgresUrl url = PostgresUrl.parse(whole);

        assertThat(url.withoutPasswords()).doesNotContain("hunter");
        assertThat(url.properties()).isEqualTo(Map.of("password", "hunter2&@?", "sslpassword", "hunter3"));
        Map<Object, Object> read = Driver.parseURL(url.withoutPasswords(), null);
        read.putAll(url.properties());
        assertThat(read).isEqualTo(Driver.parseURL(whole, null));
    }
}
