package keywright.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import keywright.conformance.database.Request;
import keywright.conformance.generate.Diagnosis;
import keywright.conformance.generate.DifferentialRun;
import keywright.conformance.generate.Episode;
import keywright.conformance.generate.KnownDifference;
import keywright.conformance.generate.Reduction;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.script.Disagreement;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        showDefaultValues = true,
        description = "Run made-up statements on a real node and on Keywright, and show where they disagree.")
final class GenerateCommand implements Callable<Integer> {
    private static final int EPISODE_LENGTH = 1000;
    private static final int SIDE_BY_SIDE = 8;

    @Option(names = "--seed", description = "That of the first thousand statements; each next thousand has the next.")
    private long firstSeed = System.currentTimeMillis();

    @Option(names = "--statements", description = "How many, in whole thousands.")
    private int statements = 100_000;

    @Option(names = "--reduce", description = "For how many disagreements to make a short script.")
    private int reductionsLeft = 10;

    @Option(names = "--output", description = "The folder for the episodes that disagree, and the short scripts.")
    private Path output = Path.of("target", "disagreements");

    @Option(names = "--keep", description = "Write out the episodes that agree too, to be replayed without a node.")
    private boolean keepsAll;

    private final Map<KnownDifference, Integer> known = new EnumMap<>(KnownDifference.class);
    private long run;
    private long refusals;
    private long counted;
    private long disagreements;

    @Override
    public Integer call() throws IOException, InterruptedException {
        int episodes = (statements + EPISODE_LENGTH - 1) / EPISODE_LENGTH;

        try (CassandraNode node = CassandraNode.start();
                Diagnosis diagnosis = new Diagnosis(node)) {
            long end = firstSeed + episodes;
            for (long seed = firstSeed; seed < end; seed += SIDE_BY_SIDE) {
                List<List<Request>> wave = LongStream.range(seed, Math.min(end, seed + SIDE_BY_SIDE))
                        .mapToObj(each -> Episode.of(each, EPISODE_LENGTH))
                        .toList();
                List<Script> recorded = DifferentialRun.recordTogether(wave, node);
                for (int index = 0; index < recorded.size(); index++) {
                    compare(seed + index, recorded.get(index), node, diagnosis);
                }
                System.err.println(run + " statements so far");
            }
        }
        System.out.printf(
                "Seeds %d to %d: %d statements, %d refused, %d reads with counts, %d disagreements%n",
                firstSeed, firstSeed + episodes - 1, run, refusals, counted, disagreements);
        known.forEach((difference, count) -> System.out.println("Known difference, " + count + " more: " + difference));
        return disagreements == 0 ? 0 : 1;
    }

    private void compare(long seed, Script episode, CassandraNode node, Diagnosis diagnosis)
            throws IOException, InterruptedException {
        List<Disagreement> found = DifferentialRun.disagreements(episode);
        Path whole = output.resolve("seed-" + seed + ".cql");
        if (keepsAll || !found.isEmpty()) {
            Files.createDirectories(output);
            episode.write(whole);
        }
        Disagreement last = found.isEmpty() ? null : found.get(found.size() - 1);
        if (last != null && last.diverges() && isKnown(seed, last, diagnosis.of(episode, last))) {
            // What follows it could not be compared, so the episode is run again without it.
            List<Request> others = episode.steps().stream()
                    .filter(step -> !step.equals(last.step()))
                    .map(ScriptStep::request)
                    .toList();
            compare(seed, DifferentialRun.record(others, node), node, diagnosis);
            return;
        }
        run += episode.steps().size();
        refusals += episode.steps().stream().filter(ScriptStep::isRefusal).count();
        counted += episode.steps().stream().filter(ScriptStep::hasCounts).count();
        for (Disagreement disagreement : found) {
            if (isKnown(seed, disagreement, diagnosis.of(episode, disagreement))) {
                continue;
            }
            disagreements++;
            Path file = whole;
            if (reductionsLeft-- > 0) {
                file = output.resolve("seed-" + seed + "-short-" + disagreements + ".cql");
                Reduction.of(episode, disagreement.step(), node).write(file);
            }
            System.out.println(file + "\n" + disagreement + "\n");
        }
    }

    /** Counts and shows it if it has a known cause. */
    private boolean isKnown(long seed, Disagreement disagreement, Optional<KnownDifference> cause) {
        cause.ifPresent(difference -> {
            known.merge(difference, 1, Integer::sum);
            System.out.println("Known, in seed " + seed + ": " + difference + "\n" + disagreement + "\n");
        });
        return cause.isPresent();
    }
}
