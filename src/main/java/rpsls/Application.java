package rpsls;

import java.security.SecureRandom;
import java.time.Clock;
import java.util.List;
import java.util.random.RandomGenerator;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;
import rpsls.storage.postgres.MoveToPostgres;

/** Starts the game, or runs the command that it is given. */
@SpringBootApplication(proxyBeanMethods = false)
@EnableScheduling
@EnableConfigurationProperties(Settings.class)
public class Application {

    private static final String HELP = """
            Usage: java -jar rpsls.jar [COMMAND] [--SETTING=VALUE ...]

            With no command, it starts the game.

            Commands:
              move-to-postgres   Move the data folder's SQLite data into an empty PostgreSQL database
              --version          Print the version
              --help, -h         Print this text

            Common settings:
              --server.port=8080             Where it listens. PORT is read too
              --server.address=127.0.0.1     Listen on this address alone
              --rpsls.data-dir=./data        The folder of the SQLite file
              --rpsls.public-url=URL         What links for other people start with
              --spring.datasource.url=URL    Use jdbc:postgresql://HOST/DATABASE. DATABASE_URL is read too

            docs/settings.md has every setting.""";

    public static void main(String[] args) {
        List<String> given = List.of(args);
        if (given.contains("--help") || given.contains("-h")) {
            System.out.println(HELP);
        } else if (given.contains("--version")) {
            System.out.println("RPSLS " + Version.NUMBER);
        } else if (given.contains(MoveToPostgres.COMMAND)) {
            new SpringApplicationBuilder(MoveToPostgres.class)
                    .web(WebApplicationType.NONE)
                    .run(args)
                    .close();
        } else {
            SpringApplication.run(Application.class, args);
        }
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }

    /** Moves, salts, match ids and cookies all have to be beyond a player's guessing. */
    @Bean
    RandomGenerator random() {
        return new SecureRandom();
    }
}
