package keywright.analysis.findings.check;

/** The part of a rule that judges. Each subinterface is for one kind of subject, such as a table or a statement. */
public interface Check {}
