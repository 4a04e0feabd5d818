package keywright.analysis.ring;

import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import keywright.analysis.ring.Cluster.Datacenter;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.schema.Replication;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PulledClusterTest {
    private static final Replication ONE_COPY = new Replication.Simple(1);
    private static final Cluster PULLED = Cluster.of(List.of(
            new LiveNode("a", "west", "r1", List.of(50L, Long.MAX_VALUE - 1)),
            new LiveNode("b", "east", "r1", List.of(10L)),
            new LiveNode("c", "west", "r2", List.of(20L))));

    @Test
    void itsShapeAndItsRingFollowFromItsMembers() {
        assertThat(PULLED.datacenters()).containsExactly(new Datacenter("east", 1, 1), new Datacenter("west", 2, 2));
        assertThat(Ring.of(PULLED, ONE_COPY).replicasOf(11)).containsExactly(new Node("c", "west", "r2"));
    }

    @Test
    void itKeepsItsTokensUntilItsShapeChanges() {
        assertThat(PULLED.reshaped(PULLED.datacenters(), 2)).isEqualTo(PULLED);
        assertThat(PULLED.withNodes(5, ONE_COPY).members()).isEmpty();
    }

    @Test
    void aShapeThatContradictsTheMembersIsRefused() {
        assertRefused(
                ErrorCode.INVALID_INPUT, () -> new Cluster(List.of(new Datacenter("west", 9, 1)), 0, PULLED.members()));
    }

    @Test
    void aProjectsFileHoldsTheTokensAsStrings(@TempDir Path folder) {
        Path file = folder.resolve("p.keywright.json");

        ProjectFile.write(file, Project.EMPTY.withCluster(PULLED));

        assertThat(file).content().contains("\"9223372036854775806\"");
        assertThat(ProjectFile.read(file).project().cluster()).isEqualTo(PULLED);
    }
}
