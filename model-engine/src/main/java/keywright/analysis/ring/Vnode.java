package keywright.analysis.ring;

/** A token of a node. The node is the first owner of the range that ends there, the token included. */
public record Vnode(long token, Node node) {}
