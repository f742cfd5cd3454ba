"""Hypothesis strategies for spoiling JSON."""

from copy import deepcopy

from hypothesis import strategies as st

WORDS = st.sampled_from(["3c", "2d", "pass", "3c 3d, pass", "34567", "expert", "classic", "cdhs"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=5,
)


@st.composite
def mutated(draw, good):
    """The JSON value `good`, with one value somewhere in it replaced or removed."""
    whole = holder = deepcopy(good)
    while True:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 3))):
            break
        holder = holder[key]
    if draw(st.integers(0, 4)):
        holder[key] = draw(ANYTHING)
    else:
        del holder[key]
    return whole
