package rpsls;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.stereotype.Component;
import rpsls.match.UsesAHigherFloor;
import rpsls.room.UsesAnotherFeature;
import rpsls.rules.Slugged;

class ArchitectureTest {

    /** Each of these may use itself and those before it. Any other package is a feature, which may use them all. */
    private static final List<String> FLOORS =
            List.of("rules", "opponent", "text", "limits", "storage", "player", "match", "ui", "board", "shell");

    private static final JavaClasses GAME = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("rpsls");

    @Test
    void eachPackageUsesOnlyTheFloorsBelowItAndNoFeatureUsesAnother() {
        assertThat(GAME).hasSizeGreaterThan(200);
        assertThat(breaches(GAME)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(classes = {UsesAnotherFeature.class, UsesAHigherFloor.class})
    void aClassThatDoesOtherwiseIsFoundOut(Class<?> offender) {
        assertThat(breaches(new ClassFileImporter().importClasses(offender))).hasSize(1);
    }

    private static List<Dependency> breaches(JavaClasses classes) {
        return classes.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass()
                        .getBaseComponentType()
                        .getPackageName()
                        .startsWith("rpsls."))
                .filter(use -> !mayUse(packageOf(use.getOriginClass()), packageOf(use.getTargetClass())))
                .toList();
    }

    private static boolean mayUse(String user, String used) {
        if (user.equals("server")) {
            return Set.of("server", "text", "limits", "storage").contains(used);
        }
        return user.equals(used)
                || FLOORS.subList(0, FLOORS.contains(user) ? FLOORS.indexOf(user) : FLOORS.size())
                        .contains(used);
    }

    private static String packageOf(JavaClass type) {
        return type.getBaseComponentType().getPackageName().replaceFirst("rpsls\\.?(\\w*).*", "$1");
    }

    @Test
    void theRulesAndTheOpponentsArePlainJava() {
        classes()
                .that()
                .resideInAnyPackage("rpsls.rules", "rpsls.opponent..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "rpsls.rules", "rpsls.opponent..", "org.jspecify.annotations")
                .check(GAME);
    }

    @Test
    void aRoomsGameUsesOnlyTheJdkAndTheRules() {
        classes()
                .that()
                .resideInAPackage("rpsls.room.game")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "rpsls.rules", "rpsls.room.game", "org.jspecify.annotations")
                .check(GAME);
    }

    @Test
    void theMindReadersWorkingsAreUsedThroughOpponentAlone() {
        noClasses()
                .that()
                .resideOutsideOfPackage("rpsls.opponent..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("rpsls.opponent.mind")
                .check(GAME);
    }

    @Test
    void thePuzzleUsesNoClassOfTheCirclesThatBuildOnIt() {
        noClasses()
                .that()
                .resideInAPackage("rpsls.daily")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("rpsls.daily.circle")
                .check(GAME);
    }

    @Test
    void theDataFloorKnowsNothingOfVaadin() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "rpsls", "rpsls.text", "rpsls.limits", "rpsls.storage", "rpsls.player", "rpsls.match")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.vaadin..")
                .check(GAME);
    }

    @Test
    void eachDriverIsUsedByItsOwnPackageAlone() {
        for (String database : List.of("sqlite", "postgres")) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage("rpsls.storage." + database)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage("org." + database + "*..")
                    .check(GAME);
        }
    }

    /** The move from SQLite lives with PostgreSQL, and the entry point runs it. */
    @ParameterizedTest
    @CsvSource({
        "rpsls.storage.sqlite, rpsls.storage.postgres",
        "rpsls.storage.postgres, rpsls",
        "rpsls.server.admission, rpsls.server.admission"
    })
    void nothingElseBuildsOnADatabasesOwnPartsOrOnAdmission(String part, String user) {
        classes()
                .that()
                .resideInAPackage(part)
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAnyPackage(part, user)
                .check(GAME);
    }

    @Test
    void aBeanIsAClassAndNeverARecord() {
        classes()
                .that()
                .areMetaAnnotatedWith(Component.class)
                .should()
                .notBeRecords()
                .check(GAME);
    }

    @Test
    void widgetsKnowNothingOfTheGame() {
        noClasses()
                .that()
                .resideInAPackage("rpsls.ui")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                "rpsls.rules", "rpsls.opponent", "rpsls.player", "rpsls.match")
                        .and(DescribedPredicate.not(JavaClass.Predicates.type(Slugged.class))))
                .check(GAME);
    }
}
