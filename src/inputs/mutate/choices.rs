//! The decisions of one edit. Each has a gene of its own, so that one can change while the others stay, and so
//! that the same edit does the same thing to an input of any size.

use crate::inputs::generate::Random;

pub const GENES: usize = 20;
pub type Genes = [u32; GENES];

pub fn random_genes(random: &mut Random) -> Genes {
    std::array::from_fn(|_| random.bits() as u32)
}

#[derive(Clone)]
pub struct Choices {
    genes: Genes,
    next: usize,
}

impl Choices {
    pub fn new(genes: Genes) -> Self {
        Self { genes, next: 0 }
    }

    fn gene(&mut self) -> u32 {
        let (round, gene) = (self.next / GENES, self.genes[self.next % GENES]);
        self.next += 1;
        if round == 0 { gene } else { Random::new(gene.into(), round as u64).bits() as u32 }
    }

    /// A number below `count`, or 0. It is the same share of any count.
    pub fn index(&mut self, count: usize) -> usize {
        ((u128::from(self.gene()) * count as u128) >> 32) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.index(count) == 0
    }

    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// A place among `count`: often the first, the last or the middle one.
    pub fn position(&mut self, count: usize) -> usize {
        let (anywhere, last) = (self.index(count), count.saturating_sub(1));
        self.choose(&[0, last, last, count / 2, anywhere, anywhere, anywhere, anywhere])
    }

    /// A length from 1 to `most`: a small one, a share of it, or its root.
    pub fn length(&mut self, most: usize) -> usize {
        let (any, small) = (1 + self.index(most), 1 + self.index(4));
        self.choose(&[small, small, most.isqrt(), most / 2, any, any, most.saturating_sub(1), most])
            .clamp(1, most.max(1))
    }

    /// For whatever is drawn once for each item.
    pub fn random(&mut self) -> Random {
        Random::new(self.gene().into(), 0)
    }
}
