"""NAGTLDA at LncLink's defaults, in PyTorch."""

import math

import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

from common import evaluate, functional, gip, timed

WIDTH = 64
HEADS = 4
EPOCHS = 150
HOPS = 7
THRESHOLD = 0.75


def similarity_network(similarity):
    """A node with no neighbour at the threshold is joined to its nearest."""
    others = similarity.clone().fill_diagonal_(0)
    joined = (others > 0) & (others >= others.amax(1, keepdim=True).clamp(max=THRESHOLD))
    return (joined | joined.T).float()


def smooth(graph, start):
    """NAFS: hops weighted by their cosine to the start, and the mean over r."""
    degrees = graph.sum(1)
    smoothed = []
    for r in np.arange(6) / 10:
        operator = degrees[:, None] ** (r - 1) * graph * degrees**-r
        hops = [start]
        for _ in range(HOPS):
            hops.append(operator @ hops[-1])
        cosines = [(hop * start).sum(1) / hop.norm(dim=1).clamp(min=1e-12) for hop in hops]
        weights = (torch.stack(cosines) / start.norm(dim=1).clamp(min=1e-12)).softmax(0)
        smoothed.append(sum(weight[:, None] * hop for weight, hop in zip(weights, hops)))
    return sum(smoothed) / len(smoothed)


def sdne(edges):
    size = len(edges)
    encoder = nn.Sequential(nn.Linear(size, 64), nn.LeakyReLU(), nn.Linear(64, 32), nn.Tanh())
    decoder = nn.Sequential(nn.Linear(32, 64), nn.LeakyReLU(), nn.Linear(64, size))
    adam = optimizer(torch.optim.Adam, nn.Sequential(encoder, decoder), lr=0.005, decay=2 * 0.05)
    emphasis = 1 + 4 * edges
    laplacian = edges.sum(1).diag() - edges
    for _ in range(100):
        adam.zero_grad()
        codes = encoder(edges)
        second_order = ((decoder(codes) - edges) * emphasis).square().sum()
        (second_order + 0.05 * 2 * (codes * (laplacian @ codes)).sum()).backward()
        adam.step()
    return encoder(edges).detach()


def optimizer(kind, module, decay, **options):
    """Only matrices decay."""
    matrices = [p for p in module.parameters() if p.dim() > 1]
    vectors = [p for p in module.parameters() if p.dim() <= 1]
    groups = [{"params": matrices, "weight_decay": decay}, {"params": vectors, "weight_decay": 0}]
    return kind(groups, fused=True, **options)


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.heads = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.mixing = nn.Linear(WIDTH, WIDTH)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(WIDTH),
            nn.Linear(WIDTH, 2 * WIDTH),
            nn.LeakyReLU(),
            nn.Linear(2 * WIDTH, WIDTH),
        )

    def forward(self, x):
        # With a batch dimension, PyTorch takes its fused attention kernel.
        queries, keys, values = self.heads(x).view(1, len(x), 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        attended = F.scaled_dot_product_attention(queries, keys, values)
        x = x + self.mixing(attended.transpose(1, 2).reshape_as(x))
        return x + self.feed_forward(x)


class Fusion(nn.Module):
    def __init__(self, links, whole, local, structure):
        super().__init__()
        self.whole = whole / whole.square().mean().sqrt()
        centred = [side - side.mean(0) for side in local]
        self.local = [side / side.square().mean().sqrt() for side in centred]
        self.structure = structure
        self.sizes = list(links.shape)
        sides = torch.block_diag(*(torch.ones(size, 1) for size in self.sizes))
        self.marks = torch.column_stack([sides, torch.cat([links.sum(1), links.sum(0)]).log1p()])
        self.mark_vectors = nn.Parameter(torch.zeros(3 * WIDTH))
        self.whole_map = nn.Sequential(nn.Dropout(0.2), nn.Linear(len(whole), WIDTH))
        self.encoder = Block()
        self.local_maps = nn.ModuleList(
            nn.Sequential(nn.Dropout(0.1), nn.Linear(size, WIDTH)) for size in self.sizes
        )
        self.local_fusion = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), Block())
        self.structure_dropout = nn.Dropout(0.1)
        self.structural_fusion = nn.Sequential(
            nn.Linear(WIDTH + structure.shape[1], WIDTH),
            Block(),
            nn.LayerNorm(WIDTH),
            nn.Dropout(0.75),
        )
        self.bilinear = nn.Parameter(0.2 * torch.eye(WIDTH))
        self.bias = nn.Parameter(links.mean().log())

    def forward(self):
        x = self.encoder(self.whole_map(self.whole) + self.marks @ self.mark_vectors.view(3, -1))
        local = torch.cat([layer(side) for layer, side in zip(self.local_maps, self.local)])
        x = self.local_fusion(torch.cat([x, local], 1))
        x = self.structural_fusion(torch.cat([x, self.structure_dropout(self.structure)], 1))
        lncrnas, diseases = x.split(self.sizes)
        return (lncrnas @ self.bilinear / math.sqrt(WIDTH)) @ diseases.T + self.bias


def nagtlda(links, semantic, unknown, tested):
    torch.manual_seed(1)
    with timed("similarities"):
        views = (functional(links, semantic), gip(links)), (semantic, gip(links.T))
        fused = [torch.tensor(np.where(first != 0, first, kernel)) for first, kernel in views]
        edges = [similarity_network(side) for side in fused]
    links = torch.tensor(links)
    with timed("nafs"):
        bipartite = torch.block_diag(links, links.T).roll(len(links), 1)
        whole = smooth((bipartite + torch.block_diag(*fused)).fill_diagonal_(1), bipartite)
        local = [smooth(graph + torch.eye(len(graph)), side) for graph, side in zip(edges, fused)]
    with timed("sdne"):
        structure = torch.cat([sdne(graph) for graph in edges])
    with timed("transformer"):
        network = Fusion(links, whole, local, structure)
        adam = optimizer(torch.optim.AdamW, network, lr=0.005, decay=2, betas=(0.9, 0.95))
        schedule = torch.optim.lr_scheduler.LambdaLR(
            adam, lambda step: min((step + 1) / (0.1 * EPOCHS), (EPOCHS - step) / (0.9 * EPOCHS))
        )
        for _ in range(EPOCHS):
            adam.zero_grad()
            F.binary_cross_entropy_with_logits(network(), links).backward()
            adam.step()
            schedule.step()
        return network.eval()().detach().numpy()


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    evaluate(nagtlda, __doc__)
