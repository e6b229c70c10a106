package rpsls;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import rpsls.match.StoredMatch;
import rpsls.rules.Match;
import rpsls.rules.Move;

class ArchitectureTest {

    private static final JavaClasses GAME = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("rpsls");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules    | rules
            opponent | opponent rules
            player   | player rules opponent
            storage  | storage
            match    | match storage rules opponent player
            ui       | ui storage rules opponent player match
            solo     | solo ui rules opponent player match
            duel     | duel ui rules opponent player match
            history  | history ui rules opponent player match
            server   | server storage
            """)
    void eachPackageUsesOnlyThoseBelowIt(String name, String mayUse) {
        String[] allowed =
                Stream.of(mayUse.split(" ")).map(other -> "rpsls." + other).toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("rpsls." + name)
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(allowed)
                        .or(JavaClass.Predicates.resideOutsideOfPackage("rpsls..")))
                .check(GAME);
    }

    @Test
    void theRulesAndTheOpponentsArePlainJava() {
        classes()
                .that()
                .resideInAnyPackage("rpsls.rules", "rpsls.opponent")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "rpsls..", "org.jspecify.annotations")
                .check(GAME);
    }

    @Test
    void storageAndIdentityKnowNothingOfVaadin() {
        noClasses()
                .that()
                .resideInAnyPackage("rpsls", "rpsls.player", "rpsls.match")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.vaadin..")
                .check(GAME);
    }

    @Test
    void componentsTouchNeitherSqlNorAMatchWithItsSecrets() {
        noClasses()
                .that()
                .areAssignableTo(com.vaadin.flow.component.Component.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(JdbcClient.class, StoredMatch.class, Match.class, Move.class)
                .check(GAME);
    }
}
