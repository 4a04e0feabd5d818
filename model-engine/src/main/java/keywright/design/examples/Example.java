package keywright.design.examples;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.storage.project.ProjectPaths;

/** A worked example. Its project is the resource that bears its name. */
public enum Example {
    CLOUD_AUDIT(
            "Cloud audit log",
            "A few huge tenants swamp events_by_tenant. Compare it with events_by_user, then drag columns into its key."),
    CHAT_SERVICE(
            "A chat service",
            "Five entities and their facts, and no data. Answer the open questions, then mend the two oversized tables."),
    CHAT_CHANNELS(
            "Chat channels that outgrow their partitions",
            "See on which day the busiest channel passes 100 MB, then drag a time bucket into its partition key."),
    CURRENT_BUCKET(
            "Events keyed by the current minute",
            "The partitions are all of one size, yet one takes every write. Compare the load on nodes with the mended table's."),
    LOST_TRACES(
            "Traces lost to a millisecond key",
            "Change the rate of traces in the model and see how many are lost, then add trace_id to the key."),
    TASK_QUEUE(
            "A queue buried in tombstones",
            "See how soon reads of the head start to fail. Explain both queries to see what a cursor changes."),
    EMPTY_BUCKETS(
            "A reader that walks empty buckets",
            "Both tables are the same, and only the start of the replay differs. Explain each query."),
    TOKEN_INDEX(
            "An index on a unique secret",
            "Explain both queries: the index asks every node for one row, and the lookup table asks one.");

    private final String title;
    private final String whatToTry;

    Example(String title, String whatToTry) {
        this.title = title;
        this.whatToTry = whatToTry;
    }

    public String title() {
        return title;
    }

    public String whatToTry() {
        return whatToTry;
    }

    /** Such as {@code cloud-audit}. */
    public String projectName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Project project() {
        return ProjectFile.read(requireNonNull(Example.class.getResource(projectName() + ProjectPaths.SUFFIX)));
    }
}
