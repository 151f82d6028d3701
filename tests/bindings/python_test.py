"""The installed wheel."""

import math
import pickle
import threading
import tracemalloc
import unittest
import zlib

import numpy as np
import scree


class WorldTest(unittest.TestCase):
    def setUp(self):
        self.world = scree.World((40, 30))

    def test_layers_read_and_write_as_arrays_do(self):
        mirror = np.zeros((30, 40), np.uint16)
        for number, index in enumerate(
            [
                np.s_[3],
                np.s_[-1, -2],
                np.s_[5:9, 30:],
                np.s_[20:10:-3, ::7],
                np.s_[4:4],
                np.s_[:, 2],
            ]
        ):
            self.world.cells[index] = mirror[index] = 1 + number % 4
            np.testing.assert_array_equal(self.world.cells[index], mirror[index])
        np.testing.assert_array_equal(self.world.cells, mirror)
        self.world.temperatures[3, :2] = [50, 60]
        self.assertEqual(self.world.probe((1, 3)).temperature, 60)

    def test_reading_a_whole_world_makes_one_copy(self):
        world = scree.World((1920, 1080))
        tracemalloc.start()
        cells = np.asarray(world.cells)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        self.assertLess(peak, 1.1 * cells.nbytes)

    def test_a_body_lands_and_is_seen_and_heard(self):
        self.world.collect_events()
        body = self.world.create_body((10, 5, 4, 4), "wood")
        self.world.step(120)
        self.assertEqual(self.world.bodies()[0].centre, (12, 28))
        self.assertIn("blow", [event.kind for event in self.world.take_events()])
        self.assertEqual(
            self.world.cast_ray((0, 28), (40, 28)), ((10, 28), "wood", (10, 28), (-1, 0), body)
        )
        self.assertEqual(
            self.world.move_box((0, 28, 2, 2), (30, 0)), ((8, 28, 2, 2), True, False, True)
        )
        self.assertEqual(
            sorted(self.world.outlines((0, 0, 40, 30))[0]), [(10, 26), (10, 30), (14, 26), (14, 30)]
        )

    def test_it_is_replayed_and_pickled(self):
        other = scree.World((40, 30))
        self.world.record()
        self.world.fill((5, 5, 9, 9), "lava", chance=0.5, velocity=(2, 0))
        self.world.fill((20, 5, 9, 9), "sand", chance=0)
        self.world.step(70)
        other.replay(self.world.take_recording())
        self.assertEqual(other.hash(), self.world.hash())
        self.assertEqual(pickle.loads(pickle.dumps(other)).hash(), other.hash())
        self.assertFalse((other.cells == other.find("sand")).any())

    def test_elements_tell_their_keys(self):
        self.assertEqual(self.world.value("water", "when_hot.at"), 100)
        self.assertEqual(self.world.value("water", "when_hot.into"), "steam")
        self.assertIsNone(self.world.value("water", "blast"))
        self.assertIn("frozen", self.world.tags("ice"))

    def test_a_notebook_gets_its_picture(self):
        self.world.fill((0, 0, 1, 1), "wall")
        png = self.world._repr_png_()
        rows = np.frombuffer(zlib.decompress(png.partition(b"IDAT")[2]), np.uint8).reshape(480, -1)
        np.testing.assert_array_equal(
            rows[::16, 1:].reshape(30, 640, 4)[:, ::16], self.world.render()
        )

    def test_mistakes_raise_and_change_nothing(self):
        world, before = self.world, self.world.hash()
        for error, words, call in [
            (scree.ScreeError, "snad", lambda: world.fill((0, 0, 1, 1), "snad")),
            (scree.ScreeError, "beyond the limits", lambda: scree.World((0, 5))),
            (scree.ScreeError, "not a whole copy", lambda: world.paste(b"x", (0, 0))),
            (scree.ScreeError, "9999", lambda: world.cells.__setitem__(0, 9999)),
            (ValueError, "places", lambda: world.cells.__setitem__(0, -1)),
            (ValueError, "chance", lambda: world.fill((0, 0, 1, 1), "sand", chance=math.nan)),
            (OverflowError, "range", lambda: world.probe((2**32, 0))),
            (TypeError, "integer", lambda: world.probe((0.5, 0))),
            (TypeError, "bytes", lambda: world.replay(7)),
            (IndexError, "range", lambda: world.cells[30]),
        ]:
            self.assertRaisesRegex(error, words, call)
        self.assertEqual(world.hash(), before)

    def test_threads_take_turns(self):
        worlds = [scree.World.load("welcome") for _ in range(2)]
        threads = [threading.Thread(target=worlds[0].step, args=[20]) for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        worlds[1].step(80)
        self.assertEqual(worlds[0].hash(), worlds[1].hash())


unittest.main()
