package keywright.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.ENUMS;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.INTERFACES;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.RECORDS;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;
import keywright.analysis.findings.check.Phrases;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Pattern TEST_CLASSES = Pattern.compile(".*/target/.*(/test|test-classes|-tests\\.jar!)/.*");
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.matches(TEST_CLASSES))
            .importPackages("keywright");

    private static final DescribedPredicate<JavaClass> PLAIN_VALUES =
            RECORDS.or(ENUMS).or(INTERFACES).onResultOf(JavaClass::getBaseComponentType);

    /** The top packages, each of which may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "concurrent",
            "storage",
            "language",
            "engine",
            "text",
            "data",
            "analysis",
            "design",
            "workspace",
            "advice",
            "network",
            "icons",
            "app");

    @Test
    void eachLayerUsesOnlyThoseBeforeIt() {
        classes().should().resideInAnyPackage(packagesOf(LAYERS)).check(PRODUCT);
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packagesOf(LAYERS.subList(0, layer)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packagesOf(LAYERS.subList(layer, layer + 1)))
                    .check(PRODUCT);
        }
    }

    private static String[] packagesOf(List<String> layers) {
        return layers.stream().map(layer -> "keywright." + layer + "..").toArray(String[]::new);
    }

    /** Whatever plans, stores, runs or analyses is reached through the workspace. Its results are plain values. */
    @Test
    void theAppSeesOnlyPlainValuesOfTheEngineAndTheAnalysis() {
        noClasses()
                .that()
                .resideInAPackage("keywright.app..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "keywright.storage.store..",
                                "keywright.storage.columns..",
                                "keywright.engine..",
                                "keywright.analysis..")
                        .and(not(PLAIN_VALUES))
                        .and(not(equivalentTo(Phrases.class))))
                .check(PRODUCT);
    }

    @Test
    void onlyTheAppKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("keywright.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..")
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
