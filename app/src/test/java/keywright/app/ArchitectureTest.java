package keywright.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test"))
            .importPackages("keywright");

    @Test
    void storageKnowsNoCql() {
        noClasses()
                .that()
                .resideInAPackage("keywright.storage..")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("keywright..").and(not(resideInAnyPackage("keywright.storage.."))))
                .check(PRODUCT);
    }

    @Test
    void onlyTheAppKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("keywright.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "keywright.app..")
                .check(PRODUCT);
    }

    @Test
    void theCommandLineNeverLoadsTheWindow() {
        noClasses()
                .that()
                .resideInAPackage("keywright.app.cli..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("javafx..", "keywright.app..")
                        .and(not(resideInAnyPackage("keywright.app.cli.."))))
                .check(PRODUCT);
    }

    @Test
    void parsingPlanningAndFindingsDoNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "keywright.language.cql..",
                        "keywright.language.expression..",
                        "keywright.language.ddl..",
                        "keywright.engine.plan..",
                        "keywright.analysis.findings..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.nio\\.(file\\.Files|channels\\..*)|java\\.io\\.(File.*|PrintStream)|java\\.net\\.(Socket|URL)|keywright\\.storage\\.store\\.Store")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("keywright.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void thereIsNoGlobalMutableState() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .and()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackage("keywright.language.cql.grammar") // ANTLR generates it.
                .should()
                .beFinal()
                .check(PRODUCT);
    }

    @Test
    void theEngineIsGivenItsClock() {
        noClasses()
                .that()
                .resideOutsideOfPackage("keywright.app..")
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(LocalDate.class, "now")
                .orShould()
                .callMethod(Clock.class, "systemUTC")
                .check(PRODUCT);
    }
}
