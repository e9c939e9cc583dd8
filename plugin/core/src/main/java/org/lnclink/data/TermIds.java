package org.lnclink.data;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.elements.Names;

/** The ways in which ontologies and tables write the id of a term. */
public final class TermIds {
  private static final Pattern ADDRESS =
      Pattern.compile("(?i)(?:https?://\\S+[/#]|efo:|obo:|ordo:)([a-z]+)_(\\w+)");
  private static final Pattern REGISTRY =
      Pattern.compile("(?i)https?://\\S+/(mesh|msh|omim|entry|umls|snomedct)/(\\w+)");
  private static final Pattern ID =
      Pattern.compile(
          "(?:https?://\\S+/)?(icd\\d+\\w*|[a-z]+)(?:_cui|_us_[\\d_]+)?(?:: ?|_)0*([a-z]*\\d[\\w.]*)");
  private static final Pattern BARE_MESH = Pattern.compile("[cd]\\d{6}(\\d{3})?");

  private TermIds() {}

  /** EFO:0000305 for efo:EFO_0000305 and for its address. */
  public static String compact(String id) {
    if (id.indexOf('_') < 0 && id.indexOf('/') < 0) {
      return id;
    }
    Matcher address = ADDRESS.matcher(id);
    Matcher registry = REGISTRY.matcher(id);
    if (address.matches()) {
      return address.group(1) + ":" + address.group(2);
    }
    return registry.matches()
        ? registry.group(1).toUpperCase(Locale.ROOT).replace("ENTRY", "OMIM")
            + ":"
            + registry.group(2)
        : id;
  }

  /** One spelling for DOID:162, DOID_162 and its address, and for MESH:D001943 and D001943. */
  public static String key(String name) {
    String key = Names.key(compact(name));
    Matcher id = hasSeparator(key) ? ID.matcher(key) : null;
    if (id == null || !id.matches()) {
      return BARE_MESH.matcher(key).matches() ? "mesh:" + key : key;
    }
    String prefix =
        switch (id.group(1)) {
          case "msh" -> "mesh";
          case "mim" -> "omim";
          case "ncit" -> "nci";
          case "orphanet", "orpha" -> "ordo";
          case "sctid" -> "snomedct";
          default -> id.group(1);
        };
    return prefix + ":" + id.group(2);
  }

  public static boolean isId(String name) {
    String key = key(name);
    return hasSeparator(key) && ID.matcher(key).matches();
  }

  /** Most names have none, and are spared the pattern. */
  private static boolean hasSeparator(String key) {
    return key.indexOf(':') >= 0 || key.indexOf('_') >= 0;
  }

  /** The vocabulary that an id belongs to, such as "mesh". */
  public static String prefix(String id) {
    return StringUtils.substringBefore(key(id), ":");
  }
}
