package rpsls.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rpsls.storage.StartupProblem;

class DatabaseUrlTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://app:hunter2@db:5433/rpsls        | //db:5433/rpsls    | app      | hunter2
            postgresql://app:a%2Fb%40%25%C3%A4+@db/a+b  | //db/a%2Bb         | app      | a/b@%ä+
            postgres://me%40cloud:${a}:b@c@db_1/rpsls   | //db_1/rpsls       | me@cloud | ${a}:b@c
            postgres://app@[::1]:5433,db/rpsls          | //[::1]:5433,db/rpsls | app   |
            postgres://db?user=app&password=hunter2     | //db/              | app      | hunter2
            """)
    void theLoginIsSplitOffAndUnescaped(String given, String address, String user, String password) {
        PostgresUrl url = DatabaseUrl.parse(given);

        assertThat(url.withoutPasswords()).isEqualTo("jdbc:postgresql:" + address);
        assertThat(url.properties().get("user")).isEqualTo(user);
        assertThat(url.properties().get("password")).isEqualTo(password);
    }

    @Test
    void parametersGetTheNamesThatTheDriverHasForThem() {
        PostgresUrl url =
                DatabaseUrl.parse("postgres://db/x?sslmode=require&channel_binding=require&options=-c%20a%3Db");

        assertThat(url.properties())
                .isEqualTo(Map.of("sslmode", "require", "channelBinding", "require", "options", "-c a=b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mysql://app:hunter2@db/rpsls                  | does not start with postgres://
            postgres://app:hunter2@/rpsls                 | no host
            postgres://app:12/hunter2@db/rpsls            | not escaped
            postgres://app:12/hunter2?a=@db               | not escaped
            postgres://app:a@hunter2/b@db/rpsls           | not escaped
            postgres://app:hunter2#@db/rpsls              | not escaped
            postgres://db/rpsls;password=hunter2          | not escaped
            postgres://app:hunter2/rpsls                  | a port
            postgres://app:%hunter2@db/rpsls              | %25
            postgres://db/rpsls?user=app;password=hunter2 | NAME=VALUE
            postgres://app:hunter2@db/rpsls?dbname=other  | dbname
            """)
    void oneThatCannotBeUsedIsRefusedWithTheCauseAndUnquoted(String url, String cause) {
        assertThatThrownBy(() -> DatabaseUrl.parse(url))
                .isInstanceOf(StartupProblem.class)
                .hasMessageContainingAll("DATABASE_URL", cause)
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }
}
