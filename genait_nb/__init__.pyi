# The public names. This is their one list: lazy_loader reads it at run time, and editors and mypy before.
from .core.histograms import closure as closure
from .evaluation.assessment import Evaluation as Evaluation
from .evaluation.assessment import evaluate as evaluate
from .evaluation.explanations import supporting_samples as supporting_samples
from .evaluation.plots import plot_confusion as plot_confusion
from .evaluation.plots import plot_convergence as plot_convergence
from .evaluation.plots import plot_importances as plot_importances
from .evaluation.plots import plot_ordination as plot_ordination
from .evaluation.plots import plot_roc as plot_roc
from .evaluation.plots import plot_scores as plot_scores
from .evaluation.report import write_report as write_report
from .io.drafts import ReadingWarning as ReadingWarning
from .io.tables import Table as Table
from .io.tables import read_table as read_table
from .maps import alr as alr
from .maps import alr_inverse as alr_inverse
from .maps import clr as clr
from .maps import clr_inverse as clr_inverse
from .maps import hellinger as hellinger
from .maps import ilr as ilr
from .maps import ilr_inverse as ilr_inverse
from .maps import perturb as perturb
from .maps import power as power
from .models.classifier import AitchisonClassifier as AitchisonClassifier
from .models.embedding import AitchisonEmbedding as AitchisonEmbedding
from .models.loading import load_model as load_model
from .models.regressor import AitchisonRegressor as AitchisonRegressor
from .studies.datasets import load_dataset as load_dataset
from .studies.features import TopicHistograms as TopicHistograms
from .studies.features import VisualWords as VisualWords
from .studies.paper_methods import LMNN as LMNN

__version__: str
