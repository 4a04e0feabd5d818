package keywright.analysis.ring;

/** One machine of a cluster. */
public record Node(String name, String datacenter, String rack) {}
