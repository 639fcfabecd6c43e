//! Draws inputs at random, and tries again until one is valid.

use super::domain::Domain;
use super::pattern::Window;
use super::random::Random;
use super::sample::Sampler;
use super::style::{Placement, Scale, Style};
use super::table::Table;
use crate::model::Input;

/// How often an input that breaks a constraint is tried again, and how many items those tries may build.
const MAX_TRIES: u32 = 200;
const MAX_WASTE: usize = 20_000_000;

impl Domain {
    /// An input of any style, most often a small one. It depends on `seed` and `index` alone.
    pub fn random(&self, seed: u64, index: u64) -> Option<Input> {
        let mut random = Random::new(seed, index);
        let scale = Scale::random(&mut random);
        self.sample_at(random, scale)
    }

    /// An input of the largest size. The indexes go round the styles that break solutions.
    pub fn largest(&self, seed: u64, index: u64) -> Option<Input> {
        self.sample(&mut Random::new(!seed, index), Style::preset(index, self.is_numeric()))
    }

    /// An input of about that [`Self::size`], in the style that [`Self::largest`] has at `index`.
    pub fn sized(&self, size: u64, seed: u64, index: u64) -> Option<Input> {
        let style = Style { scale: Scale::Exactly(size.into()), ..Style::preset(index, self.is_numeric()) };
        self.sample(&mut Random::new(seed ^ size.rotate_left(32), index), style)
    }

    /// An input of about that [`Self::size`], in the styles of [`Self::random`].
    pub fn random_of_size(&self, size: u64, index: u64) -> Option<Input> {
        self.sample_at(Random::new(size, index), Scale::Mainly(size.into()))
    }

    /// An input whose sizes and numbers are within about `reach` of the least, so that a brute force can answer it.
    pub fn small(&self, seed: u64, index: u64, reach: u64) -> Option<Input> {
        let mut random = Random::new(seed.rotate_left(16) ^ reach, index);
        let window = Some(Window { width: (2 * reach).into(), is_central: true, place: 0 });
        let style = Style::random(&mut random, Scale::Within(reach.into()));
        // One in four keeps its large numbers, for the overflows that they bring.
        let style =
            if random.one_in(4) { style } else { Style { window, placement: Placement::Small, ..style } };
        self.sample(&mut random, style)
    }

    /// An input of any style at that scale.
    pub(super) fn sample_at(&self, mut random: Random, scale: Scale) -> Option<Input> {
        let style = Style::random(&mut random, scale);
        self.sample(&mut random, style)
    }

    pub(super) fn sample(&self, random: &mut Random, style: Style) -> Option<Input> {
        self.sample_within(random, style, usize::MAX)
    }

    /// [`Self::sample`], which starts no further try once it has handled `max_work` items.
    pub(super) fn sample_within(&self, random: &mut Random, style: Style, max_work: usize) -> Option<Input> {
        let (mut waste, mut discarded) = (0, 0);
        for failures in 0..MAX_TRIES {
            let largest = self.model.sizes.first().map_or(i64::MAX.into(), |&id| self.model.spans[id].high);
            let style = style.retry(random, failures, largest);
            let mut sampler = Sampler::new(&self.model, random, style);
            let values = sampler.complete();
            waste += sampler.draft.tables.iter().map(Table::entries).sum::<usize>();
            discarded += sampler.discarded;
            let input = match values {
                Some(constructor) if self.is_class() => {
                    let count = self.call_count(&sampler.draft)?;
                    waste += 20 * count;
                    Some(self.sample_calls(random, style, &constructor, count))
                }
                values => values,
            };
            if input.as_ref().is_some_and(|input| self.constraints.allows(input)) {
                return input;
            }
            if waste > MAX_WASTE || waste + discarded > max_work {
                break;
            }
        }
        None
    }
}
