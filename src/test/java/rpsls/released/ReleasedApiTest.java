package rpsls.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import rpsls.opponent.Opponent;

/** Programs written against a release keep compiling and linking. Members may be added to the list, never taken off it. */
class ReleasedApiTest {
    @Test
    void everyReleasedMemberOfRulesAndOpponentIsStillThere() throws IOException {
        List<String> released = new ClassPathResource("released/api.txt")
                .getContentAsString(UTF_8)
                .lines()
                .toList();

        assertThat(publicMembers()).containsAll(released).isNotEmpty();
    }

    @Test
    void anOpponentNeedsNoMoreThanTheReleasedMethods() {
        assertThat(Stream.of(Opponent.class.getMethods())
                        .filter(method -> !method.isDefault())
                        .map(Method::getName))
                .containsExactlyInAnyOrder("choose", "observe");
    }

    static List<String> publicMembers() {
        return new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("rpsls.rules", "rpsls.opponent")
                        .stream()
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .flatMap(ReleasedApiTest::describe)
                        .filter(line -> line.startsWith("public"))
                        .sorted()
                        .toList();
    }

    private static Stream<String> describe(Class<?> type) {
        Object[] constants = requireNonNullElse(type.getEnumConstants(), new Object[0]);
        return Stream.of(
                        Stream.of(type.toGenericString()),
                        Stream.of(type.getInterfaces())
                                .map(parent -> "public " + type.getName() + " is " + parent.getName()),
                        IntStream.range(0, constants.length)
                                .mapToObj(i -> "public " + type.getName() + " #" + i + " " + constants[i]),
                        Stream.of(type.getDeclaredConstructors()).map(Constructor::toGenericString),
                        Stream.of(type.getDeclaredFields()).map(Field::toGenericString),
                        Stream.of(type.getDeclaredMethods()).map(Method::toGenericString))
                .flatMap(lines -> lines);
    }
}
