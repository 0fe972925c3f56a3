import numpy as np
import pytest

from bots.bounds.engine.value import layers, trained_net
from bots.training.bounds import train
from bots.training.bounds_fit import Learner, gradients, random_net
from bots.training.bounds_games import self_play


@pytest.fixture(scope="module")
def lessons():
    return self_play(trained_net(), count=6, trace=0.7, seed=0)


def loss(net, inputs, targets):
    chances = layers(net, inputs.astype(np.float64))[-1].ravel()
    return -np.mean(targets * np.log(chances) + (1 - targets) * np.log(1 - chances))


def test_gradients_match_finite_differences(lessons):
    inputs, targets = lessons
    net = [array.astype(np.float64) for array in random_net(0)]
    for array, slope in zip(net, gradients(net, inputs, targets), strict=True):
        at, before = np.unravel_index(np.abs(slope).argmax(), slope.shape), loss(net, inputs, targets)
        array[at] += 1e-7
        assert (loss(net, inputs, targets) - before) / 1e-7 == pytest.approx(slope[at], rel=1e-3)


def test_a_learner_hands_back_the_net_that_it_was_given_and_then_a_better_one(lessons):
    net = random_net(0)
    learner = Learner(net, lessons[0], 0)
    assert loss(learner.net(), *lessons) == pytest.approx(loss(net, *lessons), rel=1e-4)
    learner.fit(*lessons, 150, 3e-3)
    assert loss(learner.net(), *lessons) < 0.9 * loss(net, *lessons)


def test_training_repeats_with_any_number_of_jobs_and_makes_a_net_of_the_shipped_shape():
    one, two = (train(random_net(0), rounds=1, seed=0, games=2, jobs=jobs) for jobs in (1, 2))
    assert all(map(np.array_equal, one, two))
    assert [array.shape for array in one] == [array.shape for array in trained_net()]
