package rpsls.opponent;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rpsls.rules.Round;
import rpsls.support.Robot;

/** All the Java that outside code may rely on: the example in {@code docs/opponents.md}, and the interface. */
class JavaExampleTest {

    private static final String PROGRAM = """
            import java.security.SecureRandom;
            import java.util.List;
            import rpsls.opponent.*;
            import rpsls.rules.*;

            public class Example implements Opponent {
                public static double run(List<Round> rounds) {
                    %s
                    return rock;
                }

                public Choice choose() {
                    return new Choice(Weapon.ROCK);
                }

                public void observe(Round round) {}
            }""";

    @Test
    void theExampleAsPrintedCompilesAndLearnsFromItsRounds(@TempDir Path folder) throws Exception {
        String example = Robot.first("(?s)```java\n(.+?)```", Files.readString(Path.of("docs", "opponents.md")));
        Path source = Files.writeString(folder.resolve("Example.java"), PROGRAM.formatted(example));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-cp", "target/classes", source.toString());

        assertThat(status).as(errors.toString(Charset.defaultCharset())).isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Opponent.class.getClassLoader())) {
            assertThat(chanceOfRock(loader, new Round(ROCK, PAPER)))
                    .isGreaterThan(chanceOfRock(loader, new Round(PAPER, ROCK)));
        }
    }

    private static double chanceOfRock(ClassLoader loader, Round repeated) throws ReflectiveOperationException {
        return (double) loader.loadClass("Example")
                .getMethod("run", List.class)
                .invoke(null, Collections.nCopies(Crowd.ROUNDS, repeated));
    }
}
