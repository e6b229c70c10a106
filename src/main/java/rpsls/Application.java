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
import rpsls.storage.MoveToPostgres;

/** Starts the game. */
@SpringBootApplication(proxyBeanMethods = false)
@EnableScheduling
@EnableConfigurationProperties(Settings.class)
public class Application {

    public static void main(String[] args) {
        if (List.of(args).contains(MoveToPostgres.COMMAND)) {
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
