package org.lnclink.model.ranker.feature;

import java.util.List;
import org.lnclink.runtime.Progress;

/** One thing that is known, as the groups of features that it supplies. */
public interface FeatureSource {
  /** Its groups, which may read no link or paper but the visible ones. */
  List<FeatureGroup> groups(Visible visible, Progress progress);
}
