"""Import this first: it tunes the process as the app's own entry does, so that figures compare."""

from pokerdesk.tuning import tune_for_window, use_one_blas_thread

use_one_blas_thread()
tune_for_window()
