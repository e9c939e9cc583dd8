<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.knime.workbench.repository.categories">
    <category path="/community" level-id="lnclink" name="LncLink" icon="org/lnclink/nodes/associationnetwork/icon.png"
      description="Predicts which lncRNAs are linked to which diseases."/>
    <category path="/community/lnclink" level-id="data" name="Data"
      icon="org/lnclink/nodes/exampledata/icon.png"/>
    <category path="/community/lnclink" level-id="biology" name="Biology" after="data"
      icon="org/lnclink/nodes/genecatalogue/icon.png"/>
    <category path="/community/lnclink" level-id="similarity" name="Similarity" after="biology"
      icon="org/lnclink/nodes/semanticsimilarity/icon.png"/>
    <category path="/community/lnclink" level-id="embedding" name="Embedding" after="similarity"
      icon="org/lnclink/nodes/nafs/icon.png"/>
    <category path="/community/lnclink" level-id="learners" name="Learners" after="embedding"
      icon="org/lnclink/nodes/transformerfusion/icon.png"/>
    <category path="/community/lnclink" level-id="results" name="Results" after="learners"
      icon="org/lnclink/nodes/predictor/icon.png"/>
    <category path="/community/lnclink" level-id="evaluation" name="Evaluation" after="results"
      icon="org/lnclink/nodes/partitioner/icon.png"/>
  </extension>

  <!-- The node reference lists them in this order. -->
  <extension point="org.knime.workbench.repository.nodes">
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.exampledata.ExampleDataNodeFactory"/>
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.datasource.DataSourceNodeFactory"/>
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.ontologyparser.OntologyParserNodeFactory"/>
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.fastaparser.FastaParserNodeFactory"/>
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.nameharmonizer.NameHarmonizerNodeFactory"/>
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.associationnetwork.AssociationNetworkNodeFactory"/>
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.totable.ToTableNodeFactory"/>
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.attachnames.AttachNamesNodeFactory"/>
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.tabletosimilarity.TableToSimilarityNodeFactory"/>
    <node category-path="/community/lnclink/data" factory-class="org.lnclink.nodes.tabletoembedding.TableToEmbeddingNodeFactory"/>
    <node category-path="/community/lnclink/biology" factory-class="org.lnclink.nodes.examplebiology.ExampleBiologyNodeFactory"/>
    <node category-path="/community/lnclink/biology" factory-class="org.lnclink.nodes.genecatalogue.GeneCatalogueNodeFactory"/>
    <node category-path="/community/lnclink/biology" factory-class="org.lnclink.nodes.profiles.ProfilesNodeFactory"/>
    <node category-path="/community/lnclink/biology" factory-class="org.lnclink.nodes.partners.PartnersNodeFactory"/>
    <node category-path="/community/lnclink/biology" factory-class="org.lnclink.nodes.genediseases.GeneDiseasesNodeFactory"/>
    <node category-path="/community/lnclink/similarity" factory-class="org.lnclink.nodes.semanticsimilarity.SemanticSimilarityNodeFactory"/>
    <node category-path="/community/lnclink/similarity" factory-class="org.lnclink.nodes.functionalsimilarity.FunctionalSimilarityNodeFactory"/>
    <node category-path="/community/lnclink/similarity" factory-class="org.lnclink.nodes.gipsimilarity.GipSimilarityNodeFactory"/>
    <node category-path="/community/lnclink/similarity" factory-class="org.lnclink.nodes.sequencesimilarity.SequenceSimilarityNodeFactory"/>
    <node category-path="/community/lnclink/similarity" factory-class="org.lnclink.nodes.biologysimilarity.BiologySimilarityNodeFactory"/>
    <node category-path="/community/lnclink/similarity" factory-class="org.lnclink.nodes.similarityfusion.SimilarityFusionNodeFactory"/>
    <node category-path="/community/lnclink/embedding" factory-class="org.lnclink.nodes.nafs.NafsNodeFactory"/>
    <node category-path="/community/lnclink/embedding" factory-class="org.lnclink.nodes.sdne.SdneNodeFactory"/>
    <node category-path="/community/lnclink/embedding" factory-class="org.lnclink.nodes.gcnattention.GcnAttentionNodeFactory"/>
    <node category-path="/community/lnclink/embedding" factory-class="org.lnclink.nodes.biologyembedding.BiologyEmbeddingNodeFactory"/>
    <node category-path="/community/lnclink/learners" factory-class="org.lnclink.nodes.transformerfusion.TransformerFusionNodeFactory"/>
    <node category-path="/community/lnclink/learners" factory-class="org.lnclink.nodes.stackingensemble.StackingEnsembleNodeFactory"/>
    <node category-path="/community/lnclink/learners" factory-class="org.lnclink.nodes.linkranker.LinkRankerNodeFactory"/>
    <node category-path="/community/lnclink/learners" factory-class="org.lnclink.nodes.baseline.BaselineNodeFactory"/>
    <node category-path="/community/lnclink/learners" factory-class="org.lnclink.nodes.tunedlearner.TunedLearnerNodeFactory"/>
    <node category-path="/community/lnclink/learners" factory-class="org.lnclink.nodes.pairfeatures.PairFeaturesNodeFactory"/>
    <node category-path="/community/lnclink/results" factory-class="org.lnclink.nodes.predictor.PredictorNodeFactory"/>
    <node category-path="/community/lnclink/results" factory-class="org.lnclink.nodes.candidateranker.CandidateRankerNodeFactory"/>
    <node category-path="/community/lnclink/results" factory-class="org.lnclink.nodes.neighbourhood.NeighbourhoodNodeFactory"/>
    <node category-path="/community/lnclink/results" factory-class="org.lnclink.nodes.reportwriter.ReportWriterNodeFactory"/>
    <node category-path="/community/lnclink/evaluation" factory-class="org.lnclink.nodes.loopstart.LoopStartNodeFactory"/>
    <node category-path="/community/lnclink/evaluation" factory-class="org.lnclink.nodes.loopend.LoopEndNodeFactory"/>
    <node category-path="/community/lnclink/evaluation" factory-class="org.lnclink.nodes.partitioner.PartitionerNodeFactory"/>
    <node category-path="/community/lnclink/evaluation" factory-class="org.lnclink.nodes.holdout.HoldOutNodeFactory"/>
    <node category-path="/community/lnclink/evaluation" factory-class="org.lnclink.nodes.evaluation.EvaluationNodeFactory"/>
    <node category-path="/community/lnclink/evaluation" factory-class="org.lnclink.nodes.evaluationsummary.EvaluationSummaryNodeFactory"/>
  </extension>

  <extension point="org.knime.core.EarlyStartup">
    <provider class="org.lnclink.nodes.components.ComponentFolder"/>
  </extension>

  <extension point="org.knime.core.PortType">
    <portType name="LncLink Network" color="#0072b2"
      objectClass="org.lnclink.nodes.port.NetworkPortObject"
      objectSerializer="org.lnclink.nodes.port.NetworkPortObject$Serializer"
      specClass="org.lnclink.nodes.port.ValueSpec"
      specSerializer="org.lnclink.nodes.port.ValueSpec$Serializer"/>
    <portType name="LncLink Ontology" color="#009e73"
      objectClass="org.lnclink.nodes.port.OntologyPortObject"
      objectSerializer="org.lnclink.nodes.port.OntologyPortObject$Serializer"
      specClass="org.lnclink.nodes.port.ValueSpec"
      specSerializer="org.lnclink.nodes.port.ValueSpec$Serializer"/>
    <portType name="LncLink Similarity" color="#e69f00"
      objectClass="org.lnclink.nodes.port.SimilarityPortObject"
      objectSerializer="org.lnclink.nodes.port.SimilarityPortObject$Serializer"
      specClass="org.lnclink.nodes.port.ValueSpec"
      specSerializer="org.lnclink.nodes.port.ValueSpec$Serializer"/>
    <portType name="LncLink Embedding" color="#cc79a7"
      objectClass="org.lnclink.nodes.port.EmbeddingPortObject"
      objectSerializer="org.lnclink.nodes.port.EmbeddingPortObject$Serializer"
      specClass="org.lnclink.nodes.port.ValueSpec"
      specSerializer="org.lnclink.nodes.port.ValueSpec$Serializer"/>
    <portType name="LncLink Model" color="#d55e00"
      objectClass="org.lnclink.nodes.port.ModelPortObject"
      objectSerializer="org.lnclink.nodes.port.ModelPortObject$Serializer"
      specClass="org.lnclink.nodes.port.ValueSpec"
      specSerializer="org.lnclink.nodes.port.ValueSpec$Serializer"/>
    <portType name="LncLink Fold" color="#56b4e9"
      objectClass="org.lnclink.nodes.port.FoldPortObject"
      objectSerializer="org.lnclink.nodes.port.FoldPortObject$Serializer"
      specClass="org.lnclink.nodes.port.ValueSpec"
      specSerializer="org.lnclink.nodes.port.ValueSpec$Serializer"/>
    <portType name="LncLink Biology" color="#8c6d31"
      objectClass="org.lnclink.nodes.port.BiologyPortObject"
      objectSerializer="org.lnclink.nodes.port.BiologyPortObject$Serializer"
      specClass="org.lnclink.nodes.port.ValueSpec"
      specSerializer="org.lnclink.nodes.port.ValueSpec$Serializer"/>
    <portType name="LncLink History" hidden="true"
      objectClass="org.lnclink.nodes.port.HistoryPortObject"
      objectSerializer="org.lnclink.nodes.port.HistoryPortObject$Serializer"
      specClass="org.lnclink.nodes.port.ValueSpec"
      specSerializer="org.lnclink.nodes.port.ValueSpec$Serializer"/>
  </extension>
</plugin>
